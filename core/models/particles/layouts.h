#pragma once

#include "core/models/particles/torus.h"
#include "core/support/random.h"

namespace lifebench::particles {

/// This follows the order of the choices in the parameter table.
enum class Layout : std::uint8_t { Uniform, Middle, Disc, Ring, Stripes, Rings };

/// A point drawn uniformly from between two circles or spheres round the origin.
Place pointInRing(double innerRadius, double outerRadius, std::size_t axes, Random& random);

/// Where a particle of this species starts.
Place startingPlace(Layout layout, std::uint32_t species, const Settings& settings, Random& random);

} // namespace lifebench::particles
