#pragma once

#include "core/run/model.h"
#include "core/statistics/effect_size.h"
#include "core/statistics/groups.h"
#include "core/statistics/rank_tests.h"

namespace lifebench::lab {

/// One row of tests.csv.
struct Comparison {
    QString a{};
    QString b{};
    std::size_t panel = 0; ///< The places of the stratum, and of the two groups in it.
    std::size_t groupA = 0;
    std::size_t groupB = 0;
    bool paired = false;
    std::size_t countA = 0;
    std::size_t countB = 0;
    double medianA = 0;
    double medianB = 0;
    std::size_t higherInA = 0; ///< Of the pairs, when paired.
    std::size_t higherInB = 0;
    TestResult test{};
    double adjustedP = 1;
    EffectSize effect{};
    bool bootstrapped = true; ///< False if the table was so large that the interval comes from a variance.

    /// The least p that samples of these sizes can give.
    [[nodiscard]] double leastP() const;

    /// The group to which the test points. The medians can disagree with it.
    [[nodiscard]] std::size_t winner(Better better) const;
};

/// Up to here every pair of groups is compared; beyond, each with the next, or the table would be useless.
constexpr std::size_t mostGroupsForAllPairs = 30;

/// How many tests compareGroups makes in a stratum.
std::size_t testsAmong(std::size_t groups, bool againstControl);

/// Compares the groups of each stratum, with Holm's correction over all rows. With a `control`, the groups are compared
/// only with the one that has this label. A paired comparison uses the pairs that both groups have.
std::vector<Comparison> compareGroups(const Grouped& grouped, const std::optional<QString>& control = {});

} // namespace lifebench::lab
