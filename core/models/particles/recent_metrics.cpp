#include "core/models/particles/recent_metrics.h"
#include "core/models/particles/keys.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lifebench::particles {
namespace {

/// In px a step: at the window's usual speed, about a pixel a second.
constexpr double leastTravel = 0.02;

constexpr std::size_t samplesToJudge = 4;

std::span<const double> lastOf(const Samples& series, std::size_t count) {
    return std::span(series).last(std::min(count, series.size()));
}

} // namespace

RecentMetrics::RecentMetrics(const DataTable& history, Step since) {
    const std::size_t end = history.rowCount();
    const auto stepOf = [&](std::size_t row) { return history.row(row).front(); };
    interval = end < 2 ? 0 : stepOf(end - 1) - stepOf(end - 2);
    std::size_t first = end;
    while (first > 0 && end - first < Regime::samplesRead && stepOf(first - 1) > static_cast<double>(since) &&
           (first == end || stepOf(first) - stepOf(first - 1) == interval)) {
        --first;
    }
    const auto column = [&](const char* key) {
        Samples series;
        const auto index = static_cast<std::size_t>(history.columns.indexOf(key));
        for (std::size_t row = first; row < end; ++row) {
            series.push_back(history.row(row)[index]);
        }
        return series;
    };
    clustering = column("clustering");
    speed = column("mean_speed");
    displacement = column("displacement");
    spread = column("cohesion");
    std::transform(spread.begin(), spread.end(), spread.begin(),
                   [](double cohesion) { return cohesion > 0 ? 1 / cohesion : 0; });
}

double lately(const Samples& series) {
    const std::span<const double> last = lastOf(series, samplesToJudge);
    return std::accumulate(last.begin(), last.end(), 0.0) / static_cast<double>(last.size());
}

bool shiversOnTheSpot(const RecentMetrics& recent, const Parameters& parameters) {
    constexpr double particleWidth = 3;
    const double dt = parameters.real(keys::dt);
    const std::span<const double> travel = lastOf(recent.displacement, samplesToJudge);
    const double most = *std::max_element(travel.begin(), travel.end());
    const bool lumpsInNoise = lately(recent.clustering) > 0 && lately(recent.clustering) < particleWidth / 3 &&
                              most < 2 * parameters.real(keys::noise) * dt;
    return most * recent.interval < particleWidth && (most < lately(recent.speed) * dt / 4 || lumpsInNoise);
}

Regime regimeOf(const RecentMetrics& recent, const Parameters& parameters) {
    if (recent.size() < samplesToJudge) {
        return {};
    }
    const std::vector<Samples> all{recent.clustering, recent.speed, recent.displacement, recent.spread};
    std::optional<double> period = commonPeriod(all);
    // At a bounce, displacement dips by as much as the moment of sampling happens to decide.
    period = period ? period : commonPeriod({recent.clustering, recent.speed, recent.spread});
    // A slow pendulum is nearly still at the end of each swing, so a whole period must be.
    const auto span = static_cast<std::size_t>(std::ceil(period.value_or(0)));
    const std::span<const double> travel = lastOf(recent.displacement, std::max(span, samplesToJudge));
    if (*std::max_element(travel.begin(), travel.end()) < leastTravel * std::min(parameters.real(keys::dt), 1.0) ||
        shiversOnTheSpot(recent, parameters)) {
        return {.kind = Regime::Kind::Static};
    }
    if (period) {
        return {.kind = Regime::Kind::Periodic, .period = std::round(*period * recent.interval * 10) / 10};
    }
    const bool steady =
        std::none_of(all.begin(), all.end(), [](const Samples& series) { return swings(lastOf(series, 32)); });
    return {.kind = steady ? Regime::Kind::Periodic : Regime::Kind::Chaotic};
}

} // namespace lifebench::particles
