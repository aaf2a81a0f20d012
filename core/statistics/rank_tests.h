#pragma once

#include "core/statistics/ordering.h"

namespace lifebench::lab {

/// Unless another level is asked for, a difference is clear if its p is below this.
constexpr double defaultAlpha = 0.05;

struct TestResult {
    double statistic = 0;
    double p = 1;
};

// These two tests are two-sided, and take infinite values but no NaN. For under 50 values p is exact, on mid-ranks
// where there are ties: twice the smaller tail. Otherwise it is normal, with corrections for ties and continuity.

/// Wilcoxon's signed-rank test on samples of equal length. The statistic is V, the rank sum of a's wins. Equal pairs
/// are left out, and differences that only rounding to binary sets apart are ties.
TestResult signedRankTest(Sample a, Sample b);

/// The Mann-Whitney test. The statistic is U, the number of pairs in which a is greater, ties counting half.
TestResult rankSumTest(Sample a, Sample b);

/// Holm's adjustment for making all of these tests.
std::vector<double> holm(const std::vector<double>& p);

/// The fewest pairs with which any of so many signed-rank tests can be clear after Holm's adjustment.
std::size_t fewestPairsFor(std::size_t tests, double level = defaultAlpha);

/// Spearman's correlation, from -1 to 1. It is 0 if either sample is constant.
double rankCorrelation(Sample a, Sample b);

} // namespace lifebench::lab
