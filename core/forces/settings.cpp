#include "core/forces/settings.h"

#include "core/support/portable_math.h"

#include <cmath>

namespace lifebench::forces {

double Settings::diagonal() const {
    return std::sqrt(double{width} * width + double{height} * height + double{depth} * depth);
}

double sideOf(double volume, std::size_t axes) {
    // The library's cube root differs between processors.
    return axes == 2 || volume == 0 ? std::sqrt(volume) : portable::exp(portable::log(volume) / 3);
}

double forceAt(const Settings& settings, SpeciesPair pair, double distance) {
    const double strength = settings.rule(pair).strength;
    const double radius = settings.rule(pair).radius;
    const double inner = settings.rule(pair).innerRadius;
    if (distance <= 0 || distance < settings.minDistance || distance > radius) {
        return 0;
    }
    const auto tent = [&] { return strength * (1 - std::abs(2 * distance - radius - inner) / (radius - inner)); };
    const double softCore = coreSoftening * inner * (1 / (inner + coreSoftening) - 1 / (distance + coreSoftening));
    switch (settings.law) {
    case Law::Linear:
        return strength * (1 - distance / radius);
    case Law::Exponential:
        return strength * std::exp(-distance / radius / settings.decay);
    case Law::Core:
        return distance <= inner ? distance / inner - 1 : tent();
    case Law::SoftCore:
        return distance <= inner ? softCore : tent();
    case Law::SoftCoreFlat:
        return distance <= inner ? softCore : strength;
    case Law::Constant:
        break;
    }
    return strength;
}

} // namespace lifebench::forces
