#pragma once

#include "core/models/problems/solver.h"

namespace lifebench::problems {

MetricTable<ProblemSnapshot> metricTable();

/// For each bit, the share of the living that have a one.
std::vector<double> sharesOfOnes(const Solutions& search, const Shape& shape);

/// Two items that are neighbours in a permutation, whose last is next to its first.
struct Leg {
    int from;
    int to;
    double tours; ///< How many of the living have it, in either direction.
};

std::vector<Leg> legsOf(const Solutions& search);

} // namespace lifebench::problems
