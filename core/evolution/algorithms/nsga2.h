#pragma once

#include "core/evolution/algorithm.h"

namespace lifebench::evolution {

/// The survivors of NSGA-II: `count` places from the best fronts, and within a front from its least crowded parts.
std::vector<std::size_t> leastCrowded(const Cohort& cohort, std::size_t count, Random& random);

} // namespace lifebench::evolution
