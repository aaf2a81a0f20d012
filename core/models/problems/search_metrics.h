#pragma once

#include "core/models/problems/solver.h"

namespace lifebench::problems {

enum LeadingMetric : std::uint8_t {
    EvaluationsMetric,
    BestFitnessMetric,
    MeanFitnessMetric,
    DiversityMetric,
    SolvedAtMetric
};

/// The metrics, in their declared order.
std::vector<double> measure(const Search& search, const Solver& solver);

/// For each bit, the share of the living that have a one.
std::vector<double> sharesOfOnes(const Search& search, const Shape& shape);

} // namespace lifebench::problems
