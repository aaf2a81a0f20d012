#pragma once

#include "core/models/problems/solver.h"

namespace lifebench::problems {

MetricTable<ProblemSnapshot> metricTable();

/// For each bit, the share of the living that have a one.
std::vector<double> sharesOfOnes(const Solutions& search, const Shape& shape);

} // namespace lifebench::problems
