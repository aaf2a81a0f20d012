#pragma once

#include "core/models/particles/particle.h"
#include "core/models/particles/settings.h"

namespace lifebench::particles {

/// How many particles of each species lie in each cell of a coarse grid.
using DensityMap = std::vector<std::uint32_t>;

template <std::size_t Axes> DensityMap densityMap(const Particles<Axes>& particles, const Settings& settings);

/// What the metrics of change compare the present with.
struct LastSample {
    DensityMap density;
    Step stepsSince = 0;
};

/// The five metrics, in their declared order. The order of `particles` makes no difference to any bit.
template <std::size_t Axes>
std::vector<double> measure(const Particles<Axes>& particles, const Settings& settings, const LastSample& last);

} // namespace lifebench::particles
