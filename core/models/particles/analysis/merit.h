#pragma once

#include "core/models/particles/analysis/traits.h"

namespace lifebench::particles {

/// What the merit of a world is made of, each from 0 to 1.
struct Parts {
    double cohesion = 0;
    double speed = 0;
    double structure = 0;
    double travel = 0;
};

namespace merit_keys {
constexpr Key<double> minSpeed{"min_speed"};
constexpr Key<double> maxSpeed{"max_speed"};
constexpr Key<double> cohesionWeight{"cohesion_weight"};
constexpr Key<double> speedWeight{"speed_weight"};
constexpr Key<double> structureWeight{"structure_weight"};
constexpr Key<double> travelWeight{"travel_weight"};
} // namespace merit_keys

/// `options` are those of a screening, which hold the band of speeds and the weights.
Parts partsOf(const Traits& traits, const Parameters& options);

/// The weighted geometric mean of the parts, so that no part makes up for the lack of another.
double meritOf(const Parts& parts, const Parameters& options);

} // namespace lifebench::particles
