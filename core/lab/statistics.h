#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace lifebench::lab {

using Sample = std::span<const double>;

/// A two-sided test, by the conventions of R's wilcox.test: exact for under 50 values with no ties and no zero
/// differences, and otherwise normal, with corrections for ties and continuity. Where R has no answer, p is 1.
struct TestResult {
    double statistic = 0;
    double p = 1;
};

/// Wilcoxon's signed-rank test on samples of equal length. The statistic is V, the rank sum of a's wins.
TestResult signedRankTest(Sample a, Sample b);

/// The Mann-Whitney test. The statistic is U, the number of pairs in which a is greater, ties counting half.
TestResult rankSumTest(Sample a, Sample b);

/// Holm's adjustment for making all of these tests.
std::vector<double> holm(const std::vector<double>& p);

/// Vargha and Delaney's A12: the chance that a value of a is above one of b, with a 95 % bootstrap interval.
struct EffectSize {
    double a12 = 0.5;
    double low = 0.5;
    double high = 0.5;
};

/// The bootstrap has a fixed seed, and resamples whole pairs when `paired`. Neither sample may be empty.
EffectSize effectSize(Sample a, Sample b, bool paired);

} // namespace lifebench::lab
