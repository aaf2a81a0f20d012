#pragma once

#include "core/models/particles/particle.h"
#include "core/models/particles/settings.h"
#include "core/run/metric.h"

namespace lifebench::particles {

/// How many particles of each species lie in each cell of a coarse grid.
using DensityMap = std::vector<std::uint32_t>;

template <std::size_t Axes> DensityMap densityMap(const Particles<Axes>& particles, const Settings& settings);

/// What the metrics of change compare the present with.
struct LastSample {
    DensityMap density;
    Step stepsSince = 0;
};

struct Measures {
    double clustering;
    double meanSpeed;
    double displacement;
    double structureChange;
    double cohesion;
};

const MetricTable<Measures>& metricTable();

/// The order of `particles` makes no difference to any bit.
template <std::size_t Axes>
Measures measure(const Particles<Axes>& particles, const Settings& settings, const LastSample& last);

} // namespace lifebench::particles
