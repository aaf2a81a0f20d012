#include "core/models/creatures/conditions.h"

#include "core/models/creatures/creature_model.h"
#include "core/support/error.h"

#include <numbers>

namespace lifebench::creatures {
namespace {

struct Habitat {
    double gravity;
    double groundFactor;
};

/// In the order of Environment.
constexpr std::array<Habitat, 5> habitats{{{9.8, 1}, {9.8, 1}, {9.8, 0.1}, {1.62, 1}, {0, 0.5}}};

/// Up, as seen from a slope.
Point uprightOn(double degrees) {
    if (degrees == 10) {
        return {0.17364817766693033, 0.984807753012208}; // Results on the environment `slope` depend on these bits.
    }
    const double angle = degrees * std::numbers::pi / 180;
    return degrees == 0 ? Point{0, 1} : Point{portable::sin(angle), portable::cos(angle)};
}

Value valueOf(const std::optional<double>& number) {
    return number ? Value(*number) : Value();
}

} // namespace

bool hasFormula(const Parameters& parameters) {
    return parameters.text("fitness").trimmed() != u"distance";
}

Conditions Conditions::from(const Parameters& parameters) {
    constexpr double robustSettleTime = 2;
    const bool strict = parameters.choice("physics") == u"strict";
    const bool robust = !strict && parameters.choice("scoring") == u"robust";
    Conditions conditions{.environment = model().info().parameters.chosen<Environment>(parameters, "environment"),
                          .robust = robust,
                          .grip = parameters.real("grip"),
                          .settleTime = std::max(parameters.real("settle_time"), robust ? robustSettleTime : 0),
                          .strict = strict,
                          .muscleSpeed = parameters.real("muscle_speed"),
                          .selfCollision = parameters.flag("self_collision"),
                          .gravity = parameters.realIfSet("gravity"),
                          .slopeAngle = parameters.realIfSet("slope_angle"),
                          .groundFriction = parameters.realIfSet("ground_friction"),
                          .ground = Ground(parameters),
                          .formula = hasFormula(parameters) ? parameters.text("fitness") : QString()};
    if (conditions.ground.terrain() != nullptr && !strict) {
        throw InputError(Core::tr("a terrain needs physics = strict, since the original knows only level ground"));
    }
    return conditions;
}

Changes Conditions::asChanges() const {
    Changes changes = ground.asChanges();
    changes.insert(changes.end(),
                   {{"environment",
                     model().info().parameters.at("environment").choices.at(static_cast<std::size_t>(environment)).key},
                    {"scoring", QString(robust ? "robust" : "distance")},
                    {"grip", grip},
                    {"settle_time", settleTime},
                    {"physics", QString(strict ? "strict" : "original")},
                    {"muscle_speed", muscleSpeed},
                    {"self_collision", selfCollision},
                    {"gravity", valueOf(gravity)},
                    {"slope_angle", valueOf(slopeAngle)},
                    {"ground_friction", valueOf(groundFriction)},
                    {"fitness", formula.isEmpty() ? QString("distance") : formula}});
    return changes;
}

Physics Conditions::physics(int substeps) const {
    const Habitat& habitat = habitats.at(static_cast<std::size_t>(environment));
    const Point pull = Point() - uprightOn(slopeDegrees()) * gravity.value_or(habitat.gravity);
    return {.isStrict = strict,
            .timeStep = baseTimeStep / substeps,
            .gravityX = pull.x,
            .gravityY = pull.y,
            .groundFactor = groundFriction.value_or(habitat.groundFactor),
            .hasDrag = environment == Environment::Water,
            .selfCollision = selfCollision,
            .grip = grip,
            .muscleSpeed = muscleSpeed,
            .terrain = ground.terrain()};
}

} // namespace lifebench::creatures
