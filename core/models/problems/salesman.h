#pragma once

#include "core/parameters/parameters.h"

namespace lifebench::problems {

constexpr int fewestCities = 3;

/// The x and y of each city of the problem `tsp`: those given, or else `length` of them drawn from `instance`.
Table citiesOf(const Parameters& parameters);

} // namespace lifebench::problems
