#include "core/statistics/effect_size.h"

#include "core/support/portable_math.h"
#include "core/support/quantile.h"
#include "core/support/random.h"

#include <numeric>

namespace lifebench::lab {
namespace {

/// The variance of the mean of the values.
double varianceOfMean(Sample values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return squares / (count * std::max(1.0, count - 1));
}

} // namespace

EffectSize effectSize(Sample a, Sample b, bool paired) {
    constexpr int bootstrapSamples = 2000;
    const std::vector<double> all = pooled(a, b);
    const std::vector<std::size_t> order = risingOrder(all);
    const auto ties = [&](std::size_t low, std::size_t high) { return all[low] == all[high]; };
    // A resample is a count for each value, so the values are sorted only once.
    std::vector<double> counts(all.size(), 1);
    const auto a12 = [&] {
        double u = 0;
        double lowerOfB = 0;
        forEachTie(order, ties, [&](std::span<const std::size_t> tied) {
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

EffectSize effectSizeByVariance(Sample a, Sample b, bool paired) {
    const std::vector<double> all = pooled(a, b);
    const auto m = static_cast<double>(a.size());
    const auto n = static_cast<double>(b.size());
    // For each value, the share of its meetings with the other sample that a wins.
    std::vector<double> shares(all.size());
    double u = 0;
    double lowerOfA = 0;
    double lowerOfB = 0;
    const auto ties = [&](std::size_t low, std::size_t high) { return all[low] == all[high]; };
    forEachTie(risingOrder(all), ties, [&](std::span<const std::size_t> tied) {
        const auto ofA = static_cast<double>(
            std::count_if(tied.begin(), tied.end(), [&](std::size_t index) { return index < a.size(); }));
        const double ofB = static_cast<double>(tied.size()) - ofA;
        for (const std::size_t index : tied) {
            shares[index] = index < a.size() ? (lowerOfB + ofB / 2) / n : 1 - (lowerOfA + ofA / 2) / m;
        }
        u += ofA * (lowerOfB + ofB / 2);
        lowerOfA += ofA;
        lowerOfB += ofB;
    });
    const double a12 = u / (m * n);
    if (a12 == 0 || a12 == 1) {
        return {a12, a12, a12};
    }
    const std::span<double> sharesOfA = std::span(shares).first(a.size());
    const Sample sharesOfB = std::span(shares).last(b.size());
    if (paired) {
        std::transform(sharesOfA.begin(), sharesOfA.end(), sharesOfB.begin(), sharesOfA.begin(), std::plus());
    }
    const double deviation = std::sqrt(varianceOfMean(sharesOfA) + (paired ? 0 : varianceOfMean(sharesOfB)));
    constexpr double normalQuantile = 1.959963984540054;
    const double oddsRatio = portable::exp(normalQuantile * deviation / (a12 * (1 - a12)));
    return {a12, a12 / (a12 + (1 - a12) * oddsRatio), a12 / (a12 + (1 - a12) / oddsRatio)};
}

} // namespace lifebench::lab
