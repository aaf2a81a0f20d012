#include "core/models/particles/regime/periodicity.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lifebench::particles {
namespace {

constexpr std::size_t shortestWindow = 24;

/// A mismatch under this counts as a repeat. Unrelated stretches give 1, and opposite ones 2.
constexpr double closeMatch = 0.08;

struct Signal {
    explicit Signal(std::span<const double> series)
        : values(series),
          mean(std::accumulate(series.begin(), series.end(), 0.0) / static_cast<double>(series.size())) {
        for (const double value : series) {
            variance += (value - mean) * (value - mean) / static_cast<double>(series.size());
        }
    }

    /// How much the series differs from itself `lag` samples later.
    [[nodiscard]] double mismatch(std::size_t lag) const {
        double sum = 0;
        for (std::size_t index = lag; index < values.size(); ++index) {
            const double difference = values[index] - values[index - lag];
            sum += difference * difference;
        }
        return sum / static_cast<double>(values.size() - lag) / (2 * variance);
    }

    /// How often it rises through its mean, for each sample.
    [[nodiscard]] double riseRate() const {
        int rises = 0;
        for (std::size_t index = 1; index < values.size(); ++index) {
            rises += values[index - 1] < mean && values[index] >= mean ? 1 : 0;
        }
        return rises / static_cast<double>(values.size() - 1);
    }

    std::span<const double> values;
    double mean;
    double variance = 0;
};

/// A fast swing falls on the same phase of the sampling only after several turns, so that `lag` holds them all.
double singleTurn(double lag, const std::vector<Signal>& signalList) {
    constexpr double samplesPerSlowTurn = 8; // From here on, the nearest whole lag is a close match.
    double slowestRate = 1;
    for (const Signal& signal : signalList) {
        slowestRate = std::min(slowestRate, signal.riseRate());
    }
    const double turn = lag / std::max(1.0, std::round(lag * slowestRate));
    return turn < samplesPerSlowTurn ? turn : lag;
}

std::optional<double> periodOf(const std::vector<Signal>& signalList, std::size_t length) {
    std::vector<double> worst(length / 3 + 2);
    for (std::size_t lag = 1; lag < worst.size(); ++lag) {
        for (const Signal& signal : signalList) {
            worst[lag] = std::max(worst[lag], signal.mismatch(lag));
        }
    }
    bool hasParted = false; // Any smooth series matches itself at short lags.
    for (std::size_t lag = 1; lag + 1 < worst.size(); ++lag) {
        hasParted = hasParted || worst[lag] > 1;
        if (hasParted && worst[lag] < closeMatch && worst[lag] <= worst[lag + 1]) {
            // The vertex of the parabola through the dip and its neighbours.
            const double curvature = worst[lag - 1] - 2 * worst[lag] + worst[lag + 1];
            const double offset = curvature > 0 ? (worst[lag - 1] - worst[lag + 1]) / (2 * curvature) : 0;
            return singleTurn(static_cast<double>(lag) + offset, signalList);
        }
    }
    return std::nullopt;
}

} // namespace

bool swings(std::span<const double> series) {
    constexpr double trace = 1e-3;
    const Signal signal(series);
    return std::sqrt(signal.variance) > trace * std::abs(signal.mean);
}

std::optional<double> commonPeriod(const std::vector<Samples>& allSeries) {
    // A long window shows a long period; a short one leaves out the time that the world took to settle.
    for (std::size_t length = allSeries.front().size(); length >= shortestWindow; length = length * 3 / 4) {
        std::vector<Signal> signalList;
        for (const Samples& series : allSeries) {
            if (swings(std::span(series).last(length))) {
                signalList.emplace_back(std::span(series).last(length));
            }
        }
        if (const std::optional<double> period = periodOf(signalList, length)) {
            return period;
        }
    }
    return std::nullopt;
}

} // namespace lifebench::particles
