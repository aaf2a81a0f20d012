#include "core/models/particles/analysis/merit.h"

#include "core/support/portable_math.h"

#include <algorithm>
#include <cmath>

namespace lifebench::particles {
namespace {

/// 1 inside the band, and falling off outside it, so that where all miss it the nearest still come first.
double bandFit(const std::vector<double>& speeds, double low, double high) {
    double sum = 0;
    for (const double speed : speeds) {
        const double fit = std::min(speed < low ? speed / low : 1, speed > high ? high / speed : 1);
        sum += fit * fit;
    }
    return sum / static_cast<double>(speeds.size());
}

} // namespace

Parts partsOf(const Traits& traits, const Parameters& options) {
    constexpr double halfwayCrowding = 6;
    const double excess = std::max(0.0, traits.crowding - 1);
    return {.cohesion = std::clamp(traits.gathering - 0.5, 0.0, 1.0),
            .speed = bandFit(traits.speeds, options.real(merit_keys::minSpeed), options.real(merit_keys::maxSpeed)),
            .structure =
                excess / (excess + halfwayCrowding) * traits.lasting * (1 - traits.atWalls) * std::sqrt(traits.body),
            .travel = std::sqrt(traits.moving)};
}

double meritOf(const Parts& parts, const Parameters& options) {
    constexpr double leastPart = 0.01; // A part that is 0 for all must leave the others to decide.
    constexpr double leastFit = 1e-12; // Far from the band, the nearer speed must still win.
    double sum = 0;
    double weights = 0;
    for (const auto& [part, key] : {std::pair(std::max(parts.cohesion, leastPart), merit_keys::cohesionWeight),
                                    {std::max(parts.speed, leastFit), merit_keys::speedWeight},
                                    {std::max(parts.structure, leastPart), merit_keys::structureWeight},
                                    {std::max(parts.travel, leastPart), merit_keys::travelWeight}}) {
        sum += options.real(key) * portable::log(part);
        weights += options.real(key);
    }
    return portable::exp(sum / weights);
}

} // namespace lifebench::particles
