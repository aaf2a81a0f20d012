#include "core/models/particles/settings.h"

#include "core/models/particles/declarations.h"
#include "core/models/particles/particle.h"
#include "core/models/particles/particle_model.h"
#include "core/support/portable_math.h"

#include <algorithm>
#include <cmath>

namespace lifebench::particles {
namespace {

float single(const Parameters& parameters, const QString& key) {
    return static_cast<float>(parameters.real(key));
}

template <typename Enum> Enum chosen(const Parameters& parameters, const QString& key) {
    return model().info().parameters.chosen<Enum>(parameters, key);
}

Table effectiveTable(const Parameters& parameters, const QString& key) {
    return std::get<Table>(model().effectiveValue(parameters, key));
}

} // namespace

Settings::Settings(const Parameters& parameters)
    : species(static_cast<std::uint32_t>(parameters.integer("species"))), width(single(parameters, "width")),
      height(single(parameters, "height")), depth(isBox(parameters) ? single(parameters, "depth") : 0),
      law(chosen<Law>(parameters, "law")), boundary(chosen<Boundary>(parameters, "boundary")),
      update(chosen<Update>(parameters, "update")), decay(single(parameters, "decay")),
      minDistance(single(parameters, "min_distance")), forceScale(single(parameters, "force_scale")),
      friction(single(parameters, "friction")), maxSpeed(single(parameters, "max_speed")), dt(single(parameters, "dt")),
      centerPull(single(parameters, "center_pull")), wallMargin(wraps() ? 0 : single(parameters, "wall_margin")),
      wallPush(single(parameters, "wall_push")), noise(single(parameters, "noise")),
      sampleInterval(parameters.integer("sample_interval")),
      radiiDiffer(parameters.has("radii") || parameters.has("inner_radii")) {
    const Table& strengths = parameters.table("rules");
    const Table radii = effectiveTable(parameters, "radii");
    const Table innerRadii = effectiveTable(parameters, "inner_radii");
    for (std::size_t cell = 0; cell < strengths.cells().size(); ++cell) {
        const auto radius = static_cast<float>(radii.cells()[cell]);
        rules.push_back({static_cast<float>(strengths.cells()[cell]), radius,
                         std::min(radius, static_cast<float>(innerRadii.cells()[cell]))});
        largestRadius = std::max(largestRadius, radius);
    }
    const Table order = effectiveTable(parameters, "pair_order");
    for (int pass = 0; pass < order.rows(); ++pass) {
        passes.push_back(
            {static_cast<std::uint32_t>(order.at(pass, 0)), static_cast<std::uint32_t>(order.at(pass, 1))});
    }
    for (const double mass : parameters.has("masses") ? parameters.list("masses") : NumberList()) {
        masses.push_back(static_cast<float>(mass));
    }
}

double Settings::diagonal() const {
    return std::sqrt(double{width} * width + double{height} * height + double{depth} * depth);
}

double sideOf(double volume, std::size_t axes) {
    // The library's cube root differs between processors.
    return axes == 2 || volume == 0 ? std::sqrt(volume) : portable::exp(portable::log(volume) / 3);
}

Changes sidesFor(double factor, const Parameters& parameters) {
    const QStringList keys = QStringList{"width", "height", "depth"}.first(parameters.integer("dimensions"));
    const double stretch = sideOf(factor, static_cast<std::size_t>(keys.size()));
    Changes sides;
    for (const QString& key : keys) {
        sides.push_back({key, std::clamp(std::round(parameters.real(key) * stretch), 1.0, longestLength)});
    }
    return sides;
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

} // namespace lifebench::particles
