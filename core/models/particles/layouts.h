#pragma once

#include "core/models/particles/particle.h"
#include "core/support/random.h"

namespace lifebench::particles {

/// This follows the order of the choices in the parameter table.
enum class Layout : std::uint8_t { Uniform, Middle, Disc, Ring, Stripes, Rings };

/// Where a particle of this species starts.
Place startingPlace(Layout layout, std::uint32_t species, const Settings& settings, Random& random);

} // namespace lifebench::particles
