#pragma once

#include "core/lab/groups.h"
#include "core/lab/statistics.h"
#include "core/run/model.h"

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

/// Friedman's test if paired, and else Kruskal and Wallis's, both corrected for ties.
struct Ranking {
    QString within; ///< The label of the stratum. Empty for the ranking over everything.
    bool paired = false;
    std::vector<RankedGroup> groups{};
    TestResult test{};
    double criticalDifference = 0; ///< Nemenyi's. Among groups of unequal size, that of the two smallest.

    [[nodiscard]] std::vector<RankedGroup> bestFirst() const;

    /// The stretches of bestFirst() that lie within the critical difference.
    [[nodiscard]] std::vector<Stretch> bars() const;
};

/// Ranks the groups that have values; if paired, on the pairs that they all have. Empty unless there are two.
std::optional<Ranking> rankWithin(const Stratum& stratum, bool paired, Better better);

/// Over several strata, values are never ranked against those of another: a block is a pair of a stratum or, without
/// pairs, the medians of one. Blocks that lack a group are left out.
std::optional<Ranking> rankOverAll(const Grouped& grouped, Better better);

/// The ranking within each stratum, if there are several, and then the one over all.
std::vector<Ranking> rankGroups(const Grouped& grouped, Better better);

} // namespace lifebench::lab
