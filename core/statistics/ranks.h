#pragma once

#include "core/run/model.h"
#include "core/statistics/groups.h"
#include "core/statistics/rank_tests.h"

namespace lifebench::lab {

struct RankedGroup {
    QString label;
    std::size_t group = 0; ///< Its place in its stratum.
    std::size_t count = 0; ///< Of blocks when paired, and else of its values.
    double meanRank = 0;   ///< Rank 1 is the best.
};

/// The first and the last of a row of places.
using Stretch = std::pair<std::size_t, std::size_t>;

/// The longest stretches of two or more out of `count` places in which every two are `alike`.
std::vector<Stretch> stretchesOf(std::size_t count, const std::function<bool(std::size_t, std::size_t)>& alike);

/// How the repeats of a task become one value.
enum class TaskSummary : std::uint8_t { Median, Mean };

/// There is at least one value.
double summaryOf(Sample values, TaskSummary summary);

struct RankingRules {
    Better better = Better::Higher;
    double alpha = defaultAlpha; ///< The level of the critical difference.
    TaskSummary summary = TaskSummary::Median;
};

/// Friedman's test if paired, and else Kruskal and Wallis's, both corrected for ties.
struct Ranking {
    QString within; ///< The label of the stratum. Empty for the ranking over everything.
    bool paired = false;
    std::vector<RankedGroup> groups{};
    TestResult test{};              ///< With p from the chi-square distribution.
    std::optional<double> exactP{}; ///< By permutation, unless the design is unpaired or large.
    double standardError = 0;       ///< Of the gap between two mean ranks; if sizes differ, of the two smallest groups.
    double criticalDifference = 0;  ///< Nemenyi's.

    [[nodiscard]] double p() const { return exactP.value_or(test.p); }
    [[nodiscard]] double criticalDifferenceAt(double level) const;
    [[nodiscard]] std::vector<RankedGroup> bestFirst() const;

    /// The stretches of bestFirst() that lie within the critical difference.
    [[nodiscard]] std::vector<Stretch> bars() const;
};

/// Ranks the groups that have values; if all are paired, on the pairs that they all have. Empty unless there are two.
std::optional<Ranking> rankWithin(const Stratum& stratum, bool paired, const RankingRules& rules);

/// Over several strata, values are never ranked against those of another, and blocks must be independent. If the
/// strata share their pairs, a block is one pair, with each group's ranks averaged over the strata. Otherwise a block
/// is one stratum, with the summary of each group. Blocks that lack a group are left out.
std::optional<Ranking> rankOverAll(const Grouped& grouped, const RankingRules& rules);

/// The ranking within each stratum, if there are several, and then the one over all.
std::vector<Ranking> rankGroups(const Grouped& grouped, const RankingRules& rules);

} // namespace lifebench::lab
