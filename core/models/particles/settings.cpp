#include "core/models/particles/settings.h"

#include "core/models/particles/declarations.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/particle.h"
#include "core/models/particles/particle_model.h"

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

Settings settingsOf(const Parameters& parameters) {
    Settings settings{.species = static_cast<std::uint32_t>(parameters.integer(keys::species)),
                      .width = single(parameters, keys::width),
                      .height = single(parameters, keys::height),
                      .depth = isBox(parameters) ? single(parameters, keys::depth) : 0,
                      .law = chosen<Law>(parameters, keys::law),
                      .boundary = chosen<Boundary>(parameters, keys::boundary),
                      .update = chosen<Update>(parameters, keys::update),
                      .decay = single(parameters, keys::decay),
                      .minDistance = single(parameters, keys::minDistance),
                      .forceScale = single(parameters, keys::forceScale),
                      .friction = single(parameters, keys::friction),
                      .maxSpeed = single(parameters, keys::maxSpeed),
                      .dt = single(parameters, keys::dt),
                      .centerPull = single(parameters, keys::centerPull),
                      .wallMargin =
                          parameters.choice(keys::boundary) == u"wrap" ? 0 : single(parameters, keys::wallMargin),
                      .wallPush = single(parameters, keys::wallPush),
                      .noise = single(parameters, keys::noise),
                      .sampleInterval = parameters.integer(keys::sampleInterval),
                      .radiiDiffer = parameters.has(keys::radii) || parameters.has(keys::innerRadii)};
    const Table& strengths = parameters.table(keys::rules);
    const Table radii = effectiveTable(parameters, keys::radii);
    const Table innerRadii = effectiveTable(parameters, keys::innerRadii);
    for (std::size_t cell = 0; cell < strengths.cells().size(); ++cell) {
        const auto radius = static_cast<float>(radii.cells()[cell]);
        settings.rules.push_back({static_cast<float>(strengths.cells()[cell]), radius,
                                  std::min(radius, static_cast<float>(innerRadii.cells()[cell]))});
        settings.largestRadius = std::max(settings.largestRadius, radius);
    }
    const Table order = effectiveTable(parameters, keys::pairOrder);
    for (int pass = 0; pass < order.rows(); ++pass) {
        settings.passes.push_back(
            {static_cast<std::uint32_t>(order.at(pass, 0)), static_cast<std::uint32_t>(order.at(pass, 1))});
    }
    for (const double mass : parameters.has(keys::masses) ? parameters.list(keys::masses) : NumberList()) {
        settings.masses.push_back(static_cast<float>(mass));
    }
    return settings;
}

Changes sidesFor(double factor, const Parameters& parameters) {
    const QStringList keys = QStringList{"width", "height", "depth"}.first(parameters.integer(keys::dimensions));
    const double stretch = sideOf(factor, static_cast<std::size_t>(keys.size()));
    Changes sides;
    for (const QString& key : keys) {
        sides.push_back({key, std::clamp(std::round(parameters.real(key) * stretch), 1.0, longestLength)});
    }
    return sides;
}

} // namespace lifebench::particles
