#include "core/lab/statistics.h"

#include "core/support/quantile.h"
#include "core/support/random.h"

#include <numeric>

namespace lifebench::lab {
namespace {

constexpr std::size_t exactBelow = 50;
constexpr int bootstrapSamples = 2000;

std::vector<std::size_t> risingOrder(Sample values) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return values[a] < values[b]; });
    return order;
}

/// Calls `visit` with each run of equal values, as a part of `order`.
template <typename Visit> void forEachTie(Sample values, const std::vector<std::size_t>& order, const Visit& visit) {
    for (auto first = order.begin(); first != order.end();) {
        const auto last =
            std::find_if(first, order.end(), [&](std::size_t index) { return values[index] != values[*first]; });
        visit(std::span(first, last));
        first = last;
    }
}

struct Ranks {
    explicit Ranks(Sample values) : of(values.size()) {
        double below = 0;
        forEachTie(values, risingOrder(values), [&](std::span<const std::size_t> tied) {
            const auto size = static_cast<double>(tied.size());
            for (const std::size_t index : tied) {
                of[index] = below + (size + 1) / 2;
            }
            below += size;
            tieTerm += size * size * size - size;
        });
    }

    std::vector<double> of;
    double tieTerm = 0;
};

/// `ways[s]` counts the outcomes with the statistic s, and is symmetric.
double exactP(const std::vector<double>& ways, double statistic) {
    const auto nearerTail =
        static_cast<std::ptrdiff_t>(std::min(statistic, static_cast<double>(ways.size() - 1) - statistic));
    return std::min(1.0, 2 * std::accumulate(ways.begin(), ways.begin() + nearerTail + 1, 0.0) /
                             std::accumulate(ways.begin(), ways.end(), 0.0));
}

double normalP(double fromMean, double variance) {
    if (variance <= 0 || fromMean == 0) {
        return 1;
    }
    return portable::erfc(std::abs(std::abs(fromMean) - 0.5) / std::sqrt(2 * variance));
}

std::vector<double> signedRankWays(std::size_t count) {
    std::vector<double> ways(count * (count + 1) / 2 + 1);
    ways[0] = 1;
    for (std::size_t rank = 1; rank <= count; ++rank) {
        for (std::size_t sum = ways.size() - 1; sum >= rank; --sum) {
            ways[sum] += ways[sum - rank];
        }
    }
    return ways;
}

/// The ways for U with i values of a and j of b are those where the largest is b's, plus those where it is a's.
std::vector<double> rankSumWays(std::size_t m, std::size_t n) {
    std::vector<std::vector<double>> ways(m + 1, std::vector<double>(m * n + 1));
    for (std::vector<double>& row : ways) {
        row[0] = 1;
    }
    for (std::size_t j = 1; j <= n; ++j) {
        for (std::size_t i = 1; i <= m; ++i) {
            for (std::size_t u = j; u <= i * j; ++u) {
                ways[i][u] += ways[i - 1][u - j];
            }
        }
    }
    return ways[m];
}

std::vector<double> pooled(Sample a, Sample b) {
    std::vector<double> all(a.begin(), a.end());
    all.insert(all.end(), b.begin(), b.end());
    return all;
}

} // namespace

TestResult signedRankTest(Sample a, Sample b) {
    std::vector<double> sizes;
    std::vector<bool> won;
    for (std::size_t index = 0; index < a.size(); ++index) {
        if (a[index] != b[index]) {
            sizes.push_back(std::abs(a[index] - b[index]));
            won.push_back(a[index] > b[index]);
        }
    }
    const Ranks ranks(sizes);
    double v = 0;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        v += won[index] ? ranks.of[index] : 0;
    }
    if (sizes.size() == a.size() && sizes.size() < exactBelow && ranks.tieTerm == 0) {
        return {v, exactP(signedRankWays(sizes.size()), v)};
    }
    const auto n = static_cast<double>(sizes.size());
    return {v, normalP(v - n * (n + 1) / 4, n * (n + 1) * (2 * n + 1) / 24 - ranks.tieTerm / 48)};
}

TestResult rankSumTest(Sample a, Sample b) {
    const Ranks ranks(pooled(a, b));
    const auto m = static_cast<double>(a.size());
    const auto n = static_cast<double>(b.size());
    const double u = std::accumulate(ranks.of.begin(), ranks.of.begin() + std::ssize(a), 0.0) - m * (m + 1) / 2;
    if (a.size() < exactBelow && b.size() < exactBelow && ranks.tieTerm == 0) {
        return {u, exactP(rankSumWays(a.size(), b.size()), u)};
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

EffectSize effectSize(Sample a, Sample b, bool paired) {
    const std::vector<double> all = pooled(a, b);
    const std::vector<std::size_t> order = risingOrder(all);
    // A resample is a count for each value, so the values are sorted only once.
    std::vector<double> counts(all.size(), 1);
    const auto a12 = [&] {
        double u = 0;
        double lowerOfB = 0;
        forEachTie(all, order, [&](std::span<const std::size_t> tied) {
            double ofA = 0;
            double ofB = 0;
            for (const std::size_t index : tied) {
                (index < a.size() ? ofA : ofB) += counts[index];
            }
            u += ofA * (lowerOfB + ofB / 2);
            lowerOfB += ofB;
        });
        return u / (static_cast<double>(a.size()) * static_cast<double>(b.size()));
    };
    const double observed = a12();
    Random random(0, {});
    std::vector<double> resampled(bootstrapSamples);
    for (double& value : resampled) {
        counts.assign(all.size(), 0);
        for (std::size_t draw = 0; draw < a.size(); ++draw) {
            const std::size_t index = random.below(static_cast<std::uint32_t>(a.size()));
            ++counts[index];
            if (paired) {
                ++counts[a.size() + index];
            }
        }
        for (std::size_t draw = 0; !paired && draw < b.size(); ++draw) {
            ++counts[a.size() + random.below(static_cast<std::uint32_t>(b.size()))];
        }
        value = a12();
    }
    return {observed, quantile(resampled, 0.025), quantile(resampled, 0.975)};
}

} // namespace lifebench::lab
