#include "core/lab/ranks.h"

#include "core/lab/distributions.h"
#include "core/support/quantile.h"

#include <QHash>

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

/// The blocks of a stratum that have a value for each of the groups in `places`.
std::vector<std::vector<double>> wholeBlocks(const Stratum& stratum, const QHash<QString, std::size_t>& places,
                                             Better better) {
    std::vector<qsizetype> filled(stratum.pairCount);
    for (const Group& group : stratum.groups) {
        for (const std::size_t pair : group.pairs) {
            ++filled[pair];
        }
    }
    std::vector<std::vector<double>> blocks(stratum.pairCount);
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
    std::erase_if(blocks, [](const std::vector<double>& block) { return block.empty(); });
    return blocks;
}

std::optional<Ranking> friedman(std::span<const Stratum> strata, Better better) {
    QHash<QString, std::size_t> places;
    Ranking ranking{{}, true, groupsToRank(strata, places)};
    std::vector<double> rankSums(ranking.groups.size());
    std::size_t blocks = 0;
    double tieTerm = 0;
    for (const Stratum& stratum : strata) {
        for (const std::vector<double>& block : wholeBlocks(stratum, places, better)) {
            const MidRanks ranks(block);
            std::transform(rankSums.begin(), rankSums.end(), ranks.of.begin(), rankSums.begin(), std::plus());
            tieTerm += ranks.tieTerm;
            ++blocks;
        }
    }
    if (rankSums.size() < 2 || blocks == 0) {
        return std::nullopt;
    }
    const auto k = static_cast<double>(rankSums.size());
    const auto n = static_cast<double>(blocks);
    double squares = 0;
    for (std::size_t place = 0; place < rankSums.size(); ++place) {
        ranking.groups[place].count = blocks;
        ranking.groups[place].meanRank = rankSums[place] / n;
        squares += (rankSums[place] - n * (k + 1) / 2) * (rankSums[place] - n * (k + 1) / 2);
    }
    const double statistic = squares == 0 ? 0 : 12 * squares / (n * k * (k + 1) - tieTerm / (k - 1));
    ranking.test = {statistic, chiSquareAbove(statistic, rankSums.size() - 1)};
    ranking.criticalDifference = nemenyiQ(rankSums.size()) * std::sqrt(k * (k + 1) / (6 * n));
    return ranking;
}

std::optional<Ranking> kruskalWallis(const Stratum& stratum, Better better) {
    QHash<QString, std::size_t> places;
    Ranking ranking{{}, false, groupsToRank({&stratum, 1}, places)};
    if (ranking.groups.size() < 2) {
        return std::nullopt;
    }
    std::vector<double> all;
    for (const Group& group : stratum.groups) {
        std::transform(group.values.begin(), group.values.end(), std::back_inserter(all),
                       [&](double value) { return bestLowest(value, better); });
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
    ranking.criticalDifference = nemenyiQ(sizes.size()) * std::sqrt(n * (n + 1) / 12 * (1 / sizes[0] + 1 / sizes[1]));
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

std::optional<Ranking> rankWithin(const Stratum& stratum, bool paired, Better better) {
    std::optional<Ranking> ranking = paired ? friedman({&stratum, 1}, better) : kruskalWallis(stratum, better);
    if (ranking) {
        ranking->within = stratum.label;
    }
    return ranking;
}

std::optional<Ranking> rankOverAll(const Grouped& grouped, Better better) {
    if (grouped.paired) {
        return friedman(grouped.strata, better);
    }
    if (grouped.strata.size() == 1) {
        return kruskalWallis(grouped.strata.front(), better);
    }
    std::vector<Stratum> medians;
    for (const Stratum& stratum : grouped.strata) {
        medians.push_back({stratum.label, {}, 1});
        for (const Group& group : stratum.groups) {
            medians.back().groups.push_back(group.values.empty() ? group
                                                                 : Group{group.label, {median(group.values)}, {0}});
        }
    }
    return friedman(medians, better);
}

std::vector<Ranking> rankGroups(const Grouped& grouped, Better better) {
    std::vector<Ranking> rankings;
    for (std::size_t index = 0; index < grouped.strata.size() && grouped.strata.size() > 1; ++index) {
        if (std::optional<Ranking> ranking = rankWithin(grouped.strata[index], grouped.paired, better)) {
            rankings.push_back(std::move(*ranking));
        }
    }
    if (std::optional<Ranking> ranking = rankOverAll(grouped, better)) {
        rankings.push_back(std::move(*ranking));
    }
    return rankings;
}

} // namespace lifebench::lab
