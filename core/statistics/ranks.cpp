#include "core/statistics/ranks.h"

#include "core/statistics/distributions.h"
#include "core/statistics/permutation.h"
#include "core/support/quantile.h"

#include <QHash>

#include <limits>
#include <numeric>

namespace lifebench::lab {
namespace {

/// Puts the best value first in a rising order.
double bestLowest(double value, Better better) {
    return better == Better::Higher ? -value : value;
}

/// The groups that have values anywhere, in order of first appearance.
std::vector<RankedGroup> groupsToRank(std::span<const Stratum> strata, QHash<QString, std::size_t>& places) {
    std::vector<RankedGroup> groups;
    for (const Stratum& stratum : strata) {
        for (std::size_t index = 0; index < stratum.groups.size(); ++index) {
            const Group& group = stratum.groups[index];
            if (!group.values.empty() && !places.contains(group.label)) {
                places.insert(group.label, groups.size());
                groups.push_back({group.label, index});
            }
        }
    }
    return groups;
}

/// The ranks within each pair of a stratum. They are empty where a pair lacks one of the groups in `places`.
Blocks ranksOfPairs(const Stratum& stratum, const QHash<QString, std::size_t>& places, Better better) {
    std::vector<qsizetype> filled(stratum.pairCount);
    for (const Group& group : stratum.groups) {
        for (const std::size_t pair : group.pairs) {
            ++filled[pair];
        }
    }
    Blocks blocks(stratum.pairCount);
    for (const Group& group : stratum.groups) {
        const std::size_t place = places.value(group.label);
        for (std::size_t index = 0; index < group.pairs.size(); ++index) {
            if (filled[group.pairs[index]] == places.size()) {
                std::vector<double>& block = blocks[group.pairs[index]];
                block.resize(static_cast<std::size_t>(places.size()));
                block[place] = bestLowest(group.values[index], better);
            }
        }
    }
    for (std::vector<double>& block : blocks) {
        block = MidRanks(block).of;
    }
    return blocks;
}

/// The ranks of each pair, averaged over the strata that have it whole.
Blocks meanRanksOfPairs(std::span<const Stratum> strata, const QHash<QString, std::size_t>& places, Better better) {
    Blocks means;
    std::vector<double> counts;
    for (const Stratum& stratum : strata) {
        const Blocks ranks = ranksOfPairs(stratum, places, better);
        means.resize(std::max(means.size(), ranks.size()));
        counts.resize(means.size());
        for (std::size_t pair = 0; pair < ranks.size(); ++pair) {
            means[pair].resize(std::max(means[pair].size(), ranks[pair].size()));
            std::transform(ranks[pair].begin(), ranks[pair].end(), means[pair].begin(), means[pair].begin(),
                           std::plus());
            counts[pair] += ranks[pair].empty() ? 0 : 1;
        }
    }
    for (std::size_t pair = 0; pair < means.size(); ++pair) {
        for (double& rank : means[pair]) {
            rank /= counts[pair];
        }
    }
    return means;
}

/// The ranks of the groups' summaries; empty if one is missing.
std::vector<double> ranksOfTask(const Stratum& task, const QHash<QString, std::size_t>& places,
                                const RankingRules& rules) {
    std::vector<double> values(static_cast<std::size_t>(places.size()));
    std::size_t filled = 0;
    for (const Group& group : task.groups) {
        if (!group.values.empty()) {
            const std::size_t place = places.value(group.label);
            values[place] = bestLowest(summaryOf(group.values, rules.summary), rules.better);
            ++filled;
        }
    }
    return filled == values.size() ? MidRanks(values).of : std::vector<double>();
}

/// Friedman's test on blocks of ranks, or of means of ranks, which vary less than Nemenyi's formula assumes.
std::optional<Ranking> friedman(std::vector<RankedGroup> groups, Blocks blocks, bool areMeans, double alpha) {
    std::erase_if(blocks, [](const std::vector<double>& block) { return block.empty(); });
    if (groups.size() < 2 || blocks.empty()) {
        return std::nullopt;
    }
    const auto k = static_cast<double>(groups.size());
    const auto n = static_cast<double>(blocks.size());
    double between = 0;
    double total = 0;
    for (std::size_t place = 0; place < groups.size(); ++place) {
        double sum = 0;
        for (const std::vector<double>& block : blocks) {
            sum += block[place];
            total += (block[place] - (k + 1) / 2) * (block[place] - (k + 1) / 2);
        }
        groups[place].count = blocks.size();
        groups[place].meanRank = sum / n;
        between += (sum - n * (k + 1) / 2) * (sum - n * (k + 1) / 2);
    }
    const double statistic = total == 0 ? 0 : (k - 1) * between / total;
    const TestResult test{statistic, chiSquareAbove(statistic, groups.size() - 1)};
    const double variance = areMeans && total > 0 ? total / (n * (k - 1)) : k * (k + 1) / 12;
    Ranking ranking{{}, true, std::move(groups), test, permutationP(blocks), std::sqrt(2 * variance / n)};
    ranking.criticalDifference = ranking.criticalDifferenceAt(alpha);
    return ranking;
}

std::optional<Ranking> rankOverPairs(std::span<const Stratum> strata, const RankingRules& rules) {
    QHash<QString, std::size_t> places;
    std::vector<RankedGroup> groups = groupsToRank(strata, places);
    return friedman(std::move(groups), meanRanksOfPairs(strata, places, rules.better), strata.size() > 1, rules.alpha);
}

std::optional<Ranking> rankOverTasks(std::span<const Stratum> tasks, const RankingRules& rules) {
    QHash<QString, std::size_t> places;
    std::vector<RankedGroup> groups = groupsToRank(tasks, places);
    Blocks blocks;
    for (const Stratum& task : tasks) {
        blocks.push_back(ranksOfTask(task, places, rules));
    }
    return friedman(std::move(groups), std::move(blocks), false, rules.alpha);
}

std::optional<Ranking> kruskalWallis(const Stratum& stratum, const RankingRules& rules) {
    QHash<QString, std::size_t> places;
    Ranking ranking{{}, false, groupsToRank({&stratum, 1}, places)};
    if (ranking.groups.size() < 2) {
        return std::nullopt;
    }
    std::vector<double> all;
    for (const Group& group : stratum.groups) {
        std::transform(group.values.begin(), group.values.end(), std::back_inserter(all),
                       [&](double value) { return bestLowest(value, rules.better); });
    }
    const MidRanks ranks(all);
    const auto n = static_cast<double>(all.size());
    std::vector<double> sizes;
    double squares = 0;
    for (auto first = ranks.of.begin(); RankedGroup & group : ranking.groups) {
        const std::vector<double>& values = stratum.groups[group.group].values;
        sizes.push_back(static_cast<double>(values.size()));
        group.count = values.size();
        group.meanRank = std::accumulate(first, first + std::ssize(values), 0.0) / sizes.back();
        squares += sizes.back() * (group.meanRank - (n + 1) / 2) * (group.meanRank - (n + 1) / 2);
        first += std::ssize(values);
    }
    const double statistic = squares == 0 ? 0 : 12 * squares / (n * (n + 1)) / (1 - ranks.tieTerm / (n * n * n - n));
    ranking.test = {statistic, chiSquareAbove(statistic, sizes.size() - 1)};
    std::sort(sizes.begin(), sizes.end());
    ranking.standardError = std::sqrt(n * (n + 1) / 12 * (1 / sizes[0] + 1 / sizes[1]));
    ranking.criticalDifference = ranking.criticalDifferenceAt(rules.alpha);
    return ranking;
}

} // namespace

std::vector<Stretch> stretchesOf(std::size_t count, const std::function<bool(std::size_t, std::size_t)>& alike) {
    const auto joins = [&](std::size_t first, std::size_t next) {
        while (first < next && alike(first, next)) {
            ++first;
        }
        return first == next;
    };
    std::vector<Stretch> stretches;
    for (std::size_t first = 0, last = 0; first < count; ++first) {
        const std::size_t reached = last = std::max(first, last);
        while (last + 1 < count && joins(first, last + 1)) {
            ++last;
        }
        if (last > reached) {
            stretches.emplace_back(first, last);
        }
    }
    return stretches;
}

double summaryOf(Sample values, TaskSummary summary) {
    std::vector<double> taken(values.begin(), values.end());
    std::ranges::sort(taken);
    if (summary == TaskSummary::Median) {
        taken = {taken[(taken.size() - 1) / 2], taken[taken.size() / 2]};
    }
    const double largest = std::max(std::abs(taken.front()), std::abs(taken.back()));
    if (std::isinf(largest) || taken.front() == taken.back()) {
        return std::abs(taken.front()) == largest ? taken.front() : taken.back();
    }
    double mean = 0;
    for (const double value : taken) {
        mean += value / static_cast<double>(taken.size());
    }
    // Binary rounding sets the mean of 0.1 and 0.2 apart from 0.15, so the shortest decimal within its reach is taken.
    const double error = static_cast<double>(taken.size() + 2) * std::numeric_limits<double>::epsilon() * largest;
    double shortest = 0;
    for (int digits = 1; std::abs(shortest - mean) > error && digits <= std::numeric_limits<double>::max_digits10;
         ++digits) {
        shortest = QString::number(mean, 'g', digits).toDouble();
    }
    return shortest;
}

double Ranking::criticalDifferenceAt(double level) const {
    return nemenyiQ(groups.size(), level) * standardError;
}

std::vector<RankedGroup> Ranking::bestFirst() const {
    std::vector<RankedGroup> ordered = groups;
    std::stable_sort(ordered.begin(), ordered.end(),
                     [](const RankedGroup& a, const RankedGroup& b) { return a.meanRank < b.meanRank; });
    return ordered;
}

std::vector<Stretch> Ranking::bars() const {
    const std::vector<RankedGroup> ordered = bestFirst();
    return stretchesOf(ordered.size(), [&](std::size_t a, std::size_t b) {
        return ordered[b].meanRank - ordered[a].meanRank < criticalDifference;
    });
}

std::optional<Ranking> rankWithin(const Stratum& stratum, bool paired, const RankingRules& rules) {
    std::optional<Ranking> ranking = paired && std::ranges::none_of(stratum.groups, &Group::standsApart)
                                         ? rankOverPairs({&stratum, 1}, rules)
                                         : kruskalWallis(stratum, rules);
    if (ranking) {
        ranking->within = stratum.label;
    }
    return ranking;
}

std::optional<Ranking> rankOverAll(const Grouped& grouped, const RankingRules& rules) {
    std::vector<Stratum> strata = grouped.strata;
    if (strata.size() == 1) {
        strata.front().label.clear();
        return rankWithin(strata.front(), grouped.paired, rules);
    }
    if (!grouped.strataSharePairs) {
        return rankOverTasks(strata, rules);
    }
    for (Stratum& stratum : strata) {
        for (Group& group : stratum.groups) {
            group.values.resize(group.pairs.size()); // One that stands apart has no place in any block.
        }
    }
    return rankOverPairs(strata, rules);
}

std::vector<Ranking> rankGroups(const Grouped& grouped, const RankingRules& rules) {
    std::vector<Ranking> rankings;
    for (std::size_t index = 0; index < grouped.strata.size() && grouped.strata.size() > 1; ++index) {
        if (std::optional<Ranking> ranking = rankWithin(grouped.strata[index], grouped.paired, rules)) {
            rankings.push_back(std::move(*ranking));
        }
    }
    if (std::optional<Ranking> ranking = rankOverAll(grouped, rules)) {
        rankings.push_back(std::move(*ranking));
    }
    return rankings;
}

} // namespace lifebench::lab
