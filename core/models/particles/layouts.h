#pragma once

#include "core/models/particles/settings.h"
#include "core/support/random.h"

#include <QPointF>

namespace lifebench::particles {

/// This follows the order of the choices in the parameter table.
enum class Layout : std::uint8_t { Uniform, Middle, Disc, Ring, Stripes, Rings };

/// A point drawn uniformly from between two circles round the origin.
QPointF pointInRing(double innerRadius, double outerRadius, Random& random);

/// Where a particle of this species starts.
QPointF startingPlace(Layout layout, std::uint32_t species, const Settings& settings, Random& random);

} // namespace lifebench::particles
