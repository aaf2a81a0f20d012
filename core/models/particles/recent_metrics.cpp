#include "core/models/particles/recent_metrics.h"
#include "core/models/particles/declarations.h"
#include "core/models/particles/keys.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace lifebench::particles {
namespace {

/// In px a step: at the window's usual speed, about a pixel a second.
constexpr double leastTravel = 0.02;

constexpr std::size_t samplesToJudge = 4;

std::span<const double> lastOf(const Samples& series, std::size_t count) {
    return std::span(series).last(std::min(count, series.size()));
}

double meanOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// Without that, no particle can pass a difference on to another.
bool particlesInteract(const RecentMetrics& recent, const Parameters& parameters) {
    const auto& rules = parameters.table(keys::rules).cells();
    const bool reaches = parameters.has(keys::radii) || parameters.real(keys::radius) > 0;
    return lately(recent.spread) > 0 && parameters.real(keys::forceScale) > 0 && reaches &&
           (lawHasCore(parameters) || std::ranges::any_of(rules, [](double rule) { return rule != 0; }));
}

/// Whether the speed is little more than the noise alone would keep up against the friction.
bool movesByNoise(const RecentMetrics& recent, const Parameters& parameters) {
    constexpr double margin = 1.15; // The noise then gives most of the energy.
    const double kept = parameters.real(keys::friction);
    if (kept >= 1) {
        return false;
    }
    const double deviation = parameters.real(keys::noise) * kept / std::sqrt(12 * (1 - kept * kept)); // On each axis.
    const double length = std::sqrt(isBox(parameters) ? 8 / std::numbers::pi : std::numbers::pi / 2);
    return lately(recent.speed) < margin * deviation * length;
}

/// Whether it is still taking its first shape, is losing its speed, or only creeps. Twins of such worlds seldom part.
bool isSettling(const RecentMetrics& recent, const Parameters& parameters) {
    constexpr double creepingTravel = 0.15;
    constexpr double firstSteps = 200;
    if (static_cast<double>(recent.size()) * recent.interval < firstSteps) {
        return true;
    }
    const std::size_t third = recent.size() / 3;
    const double latest = meanOf(lastOf(recent.speed, third));
    const bool slows =
        latest < 0.65 * meanOf(lastOf(recent.speed, 2 * third).first(third)) || lately(recent.speed) < latest / 2;
    return slows || lately(recent.displacement) < creepingTravel * std::min(parameters.real(keys::dt), 1.0);
}

/// Whether all fly straight at a steady speed, as in one racing body, whatever shifts within it.
bool fliesStraight(const RecentMetrics& recent, const Parameters& parameters) {
    const double path = lately(recent.speed) * parameters.real(keys::dt);
    constexpr double shortestFlight = 10; // In px. Any path is straight over less.
    const auto [slowest, fastest] = std::ranges::minmax(lastOf(recent.speed, 16));
    return recent.interval > 1 && path * recent.interval >= shortestFlight && slowest > 0.95 * fastest &&
           std::abs(lately(recent.displacement) - path) < 1e-3 * path;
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
    return meanOf(lastOf(series, samplesToJudge));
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
    const bool interact = particlesInteract(recent, parameters);
    if (parameters.real(keys::noise) > 0 && (!interact || movesByNoise(recent, parameters))) {
        return {.kind = Regime::Kind::Noisy};
    }
    if (!interact) {
        return {.kind = parameters.real(keys::friction) < 1 ? Regime::Kind::Settling : Regime::Kind::Periodic};
    }
    const bool steady =
        std::none_of(all.begin(), all.end(), [](const Samples& series) { return swings(lastOf(series, 32)); });
    if (steady || fliesStraight(recent, parameters)) {
        return {.kind = Regime::Kind::Periodic};
    }
    return {.kind = isSettling(recent, parameters) ? Regime::Kind::Settling : Regime::Kind::Chaotic};
}

} // namespace lifebench::particles
