#include "core/statistics/comparison.h"

#include "core/support/parallel.h"
#include "core/support/quantile.h"

namespace lifebench::lab {
namespace {

/// The bootstrap draws each value of each row 2,000 times. This many take it a few seconds.
constexpr std::size_t mostValuesToBootstrap = 200'000;

/// The places of the groups that are compared, the earlier one first.
std::vector<std::pair<std::size_t, std::size_t>> meetingsIn(const Stratum& stratum,
                                                            const std::optional<QString>& control) {
    const std::vector<Group>& groups = stratum.groups;
    std::vector<std::pair<std::size_t, std::size_t>> meetings;
    for (std::size_t a = 0; a < groups.size(); ++a) {
        if (control && groups[a].label != *control) {
            continue;
        }
        const bool withAll = control || groups.size() <= mostGroupsForAllPairs;
        for (std::size_t b = control ? 0 : a + 1; b < (withAll ? groups.size() : std::min(a + 2, groups.size())); ++b) {
            if (a != b) {
                meetings.emplace_back(std::min(a, b), std::max(a, b));
            }
        }
    }
    return meetings;
}

/// The values of the pairs that both groups have, in the order of the first.
void takeCommonPairs(const Group& first, const Group& second, std::size_t pairCount, std::vector<double>& a,
                     std::vector<double>& b) {
    std::vector<const double*> inSecond(pairCount);
    for (std::size_t index = 0; index < second.pairs.size(); ++index) {
        inSecond[second.pairs[index]] = &second.values[index];
    }
    for (std::size_t index = 0; index < first.pairs.size(); ++index) {
        if (const double* const partner = inSecond[first.pairs[index]]) {
            a.push_back(first.values[index]);
            b.push_back(*partner);
        }
    }
}

/// The counts stay 0 if there is nothing to compare.
void carryOut(Comparison& row, const Stratum& stratum) {
    const Group& first = stratum.groups[row.groupA];
    const Group& second = stratum.groups[row.groupB];
    std::vector<double> a = row.paired ? std::vector<double>() : first.values;
    std::vector<double> b = row.paired ? std::vector<double>() : second.values;
    if (row.paired) {
        takeCommonPairs(first, second, stratum.pairCount, a, b);
    }
    if (a.empty() || b.empty()) {
        return;
    }
    for (std::size_t index = 0; row.paired && index < a.size(); ++index) {
        row.higherInA += a[index] > b[index] ? 1U : 0U;
        row.higherInB += a[index] < b[index] ? 1U : 0U;
    }
    row.a = joinedLabel(first.label, stratum.label);
    row.b = joinedLabel(second.label, stratum.label);
    row.countA = a.size();
    row.countB = b.size();
    row.test = row.paired ? signedRankTest(a, b) : rankSumTest(a, b);
    row.effect = row.bootstrapped ? effectSize(a, b, row.paired) : effectSizeByVariance(a, b, row.paired);
    row.medianA = median(std::move(a));
    row.medianB = median(std::move(b));
}

} // namespace

std::size_t Comparison::winner(Better better) const {
    const auto untied = static_cast<double>(higherInA + higherInB);
    const double even =
        paired ? untied * (untied + 1) / 4 : static_cast<double>(countA) * static_cast<double>(countB) / 2;
    return (test.statistic > even) == (better == Better::Higher) ? groupA : groupB;
}

double Comparison::leastP() const {
    double p = 2;
    for (std::size_t value = 1; value <= countA && p > 0; ++value) {
        p *= paired ? 0.5 : static_cast<double>(value) / static_cast<double>(countB + value);
    }
    return p;
}

std::size_t testsAmong(std::size_t groups, bool againstControl) {
    return againstControl || groups > mostGroupsForAllPairs ? groups - 1 : groups * (groups - 1) / 2;
}

std::vector<Comparison> compareGroups(const Grouped& grouped, const std::optional<QString>& control) {
    std::vector<Stratum> strata = grouped.strata;
    std::vector<Comparison> rows;
    std::size_t values = 0;
    for (std::size_t panel = 0; panel < strata.size(); ++panel) {
        for (const auto& [a, b] : meetingsIn(strata[panel], control)) {
            const bool apart = strata[panel].groups[a].standsApart() || strata[panel].groups[b].standsApart();
            rows.push_back({.panel = panel, .groupA = a, .groupB = b, .paired = grouped.paired && !apart});
            values += strata[panel].groups[a].values.size() + strata[panel].groups[b].values.size();
        }
    }
    const bool bootstrapped = values <= mostValuesToBootstrap;
    // Only pairs and the bootstrap's draws depend on the order, and sorted samples are quick to pool.
    for (std::size_t panel = 0; panel < strata.size() && !bootstrapped && !grouped.paired; ++panel) {
        for (Group& group : strata[panel].groups) {
            std::sort(group.values.begin(), group.values.end());
        }
    }
    parallelFor(rows.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (Comparison& row : std::span(rows).subspan(begin, end - begin)) {
            row.bootstrapped = bootstrapped;
            carryOut(row, strata[row.panel]);
        }
    });
    std::erase_if(rows, [](const Comparison& row) { return row.countA == 0; });
    std::vector<double> p(rows.size());
    std::transform(rows.begin(), rows.end(), p.begin(), [](const Comparison& row) { return row.test.p; });
    for (std::size_t index = 0; const double adjusted : holm(p)) {
        rows[index++].adjustedP = adjusted;
    }
    return rows;
}

} // namespace lifebench::lab
