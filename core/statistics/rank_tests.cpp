#include "core/statistics/rank_tests.h"

#include "core/support/portable_math.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace lifebench::lab {
namespace {

constexpr std::size_t exactBelow = 50;

/// Mid-ranks are whole or end in a half, so twice each is whole. They are returned in rising order.
std::vector<std::size_t> doubled(const MidRanks& ranks) {
    std::vector<std::size_t> whole(ranks.of.size());
    std::transform(ranks.of.begin(), ranks.of.end(), whole.begin(),
                   [](double rank) { return static_cast<std::size_t>(2 * rank); });
    std::sort(whole.begin(), whole.end());
    return whole;
}

/// `ways[s]` counts the outcomes in which the doubled ranks add up to s.
double exactP(const std::vector<double>& ways, double rankSum) {
    const auto observed = ways.begin() + static_cast<std::ptrdiff_t>(2 * rankSum);
    const double smallerTail =
        std::min(std::accumulate(ways.begin(), observed + 1, 0.0), std::accumulate(observed, ways.end(), 0.0));
    return std::min(1.0, 2 * smallerTail / std::accumulate(ways.begin(), ways.end(), 0.0));
}

double normalP(double fromMean, double variance) {
    if (variance <= 0 || fromMean == 0) {
        return 1;
    }
    return portable::erfc(std::abs(std::abs(fromMean) - 0.5) / std::sqrt(2 * variance));
}

/// Over all ways to pick any of the ranks.
std::vector<double> signedRankWays(const std::vector<std::size_t>& ranks) {
    std::vector<double> ways{1};
    for (const std::size_t rank : ranks) {
        ways.resize(ways.size() + rank);
        for (std::size_t sum = ways.size() - 1; sum >= rank; --sum) {
            ways[sum] += ways[sum - rank];
        }
    }
    return ways;
}

/// Over all ways to pick `count` of the ranks.
std::vector<double> rankSumWays(const std::vector<std::size_t>& ranks, std::size_t count) {
    std::vector<std::size_t> sumOfFirst{0};
    std::partial_sum(ranks.begin(), ranks.end(), std::back_inserter(sumOfFirst));
    std::vector<std::vector<double>> ways(count + 1);
    for (std::size_t picked = 0; picked <= count; ++picked) {
        ways[picked].resize(sumOfFirst.back() - sumOfFirst[ranks.size() - picked] + 1);
    }
    ways[0][0] = 1;
    for (std::size_t seen = 0; seen < ranks.size(); ++seen) {
        const std::size_t fewest =
            count - std::min(count, ranks.size() - seen); // From which `count` can still be reached.
        for (std::size_t picked = std::min(seen + 1, count); picked-- > fewest;) {
            for (std::size_t sum = sumOfFirst[picked]; sum <= sumOfFirst[seen] - sumOfFirst[seen - picked]; ++sum) {
                ways[picked + 1][sum + ranks[seen]] += ways[picked][sum];
            }
        }
    }
    return ways[count];
}

/// Without ties, all tests on groups of one size have the same ways.
const std::vector<double>& lastRankSumWays(const std::vector<std::size_t>& ranks, std::size_t count) {
    thread_local std::pair<std::vector<std::size_t>, std::size_t> asked;
    thread_local std::vector<double> ways;
    if (asked.first != ranks || asked.second != count) {
        ways = rankSumWays(ranks, count);
        asked = {ranks, count};
    }
    return ways;
}

} // namespace

TestResult signedRankTest(Sample a, Sample b) {
    std::vector<double> sizes;
    std::vector<double> errors;
    std::vector<bool> won;
    for (std::size_t index = 0; index < a.size(); ++index) {
        if (a[index] != b[index]) {
            sizes.push_back(std::abs(a[index] - b[index]));
            // Each value may have been rounded twice: when it was read, and when its unit was changed.
            const double larger = std::max(std::abs(a[index]), std::abs(b[index]));
            errors.push_back(std::isinf(larger) ? 0 : 2 * std::numeric_limits<double>::epsilon() * larger);
            won.push_back(a[index] > b[index]);
        }
    }
    const MidRanks ranks(sizes, errors);
    double v = 0;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        v += won[index] ? ranks.of[index] : 0;
    }
    if (sizes.size() < exactBelow) {
        return {v, exactP(signedRankWays(doubled(ranks)), v)};
    }
    const auto n = static_cast<double>(sizes.size());
    return {v, normalP(v - n * (n + 1) / 4, n * (n + 1) * (2 * n + 1) / 24 - ranks.tieTerm / 48)};
}

TestResult rankSumTest(Sample a, Sample b) {
    const MidRanks ranks(pooled(a, b));
    const auto m = static_cast<double>(a.size());
    const auto n = static_cast<double>(b.size());
    const double rankSum = std::accumulate(ranks.of.begin(), ranks.of.begin() + std::ssize(a), 0.0);
    const double u = rankSum - m * (m + 1) / 2;
    if (a.size() < exactBelow && b.size() < exactBelow) {
        return {u, exactP(lastRankSumWays(doubled(ranks), a.size()), rankSum)};
    }
    return {u, normalP(u - m * n / 2, m * n / 12 * (m + n + 1 - ranks.tieTerm / ((m + n) * (m + n - 1))))};
}

std::vector<double> holm(const std::vector<double>& p) {
    std::vector<double> adjusted(p.size());
    double highest = 0;
    for (auto left = static_cast<double>(p.size()); const std::size_t index : risingOrder(p)) {
        highest = std::max(highest, std::min(1.0, left-- * p[index]));
        adjusted[index] = highest;
    }
    return adjusted;
}

std::size_t fewestPairsFor(std::size_t tests, double level) {
    // Winning all of n pairs gives p = 2 / 2^n, and the least p is multiplied by the number of tests.
    int pairs = 1;
    while (std::ldexp(static_cast<double>(tests), 1 - pairs) >= level) {
        ++pairs;
    }
    return static_cast<std::size_t>(pairs);
}

double rankCorrelation(Sample a, Sample b) {
    const MidRanks x(a);
    const MidRanks y(b);
    const double mean = static_cast<double>(a.size() + 1) / 2;
    double xy = 0;
    double xx = 0;
    double yy = 0;
    for (std::size_t index = 0; index < a.size(); ++index) {
        xy += (x.of[index] - mean) * (y.of[index] - mean);
        xx += (x.of[index] - mean) * (x.of[index] - mean);
        yy += (y.of[index] - mean) * (y.of[index] - mean);
    }
    return xy == 0 ? 0 : xy / std::sqrt(xx * yy);
}

} // namespace lifebench::lab
