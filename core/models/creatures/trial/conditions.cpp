#include "core/models/creatures/trial/conditions.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/keys.h"
#include "core/models/creatures/trial/goal.h"
#include "core/models/creatures/trial/keys.h"
#include "core/models/creatures/trial/trial_parameters.h"
#include "core/support/error.h"
#include "core/support/portable_math.h"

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

const ParameterTable& trialTable() {
    static const ParameterTable table(trialParameters());
    return table;
}

QString fitnessFormula(const Parameters& parameters) {
    return evolution::objectiveFormulas(parameters).value(0, parameters.text(keys::fitness));
}

Value valueOf(const std::optional<double>& number) {
    return number ? Value(*number) : Value();
}

} // namespace

bool hasFormula(const Parameters& parameters) {
    return fitnessFormula(parameters).trimmed() != u"distance";
}

bool hasObjectives(const Parameters& parameters) {
    return !evolution::objectiveFormulas(parameters).isEmpty();
}

evolution::Objectives objectivesOf(const Parameters& parameters) {
    const QStringList formulas = evolution::objectiveFormulas(parameters);
    std::vector<double> worst;
    for (int index = 0; const QString& formula : formulas.mid(0, evolution::mostObjectives)) {
        const auto usual =
            atPlace(cellKey(evolution::keys::objectives, index++), [&] { return Goal(formula).usualWorst(); });
        if (usual) {
            worst.push_back(*usual);
        }
    }
    return evolution::Objectives::of(formulas, parameters, worst);
}

Conditions Conditions::from(const Parameters& parameters) {
    constexpr double robustSettleTime = 2;
    const bool strict = parameters.choice(keys::physics) == u"strict";
    const bool robust = !strict && parameters.choice(keys::scoring) == u"robust";
    Conditions conditions{.environment = trialTable().chosen<Environment>(parameters, keys::environment),
                          .robust = robust,
                          .grip = parameters.real(keys::grip),
                          .settleTime = std::max(parameters.real(keys::settleTime), robust ? robustSettleTime : 0),
                          .strict = strict,
                          .arithmetic = parameters.choice(keys::arithmetic) == u"single" ? Arithmetic::Single
                                                                                         : Arithmetic::Double,
                          .muscleSpeed = parameters.real(keys::muscleSpeed),
                          .selfCollision = parameters.flag(keys::selfCollision),
                          .gravity = parameters.realIfSet(keys::gravity),
                          .slopeAngle = parameters.realIfSet(keys::slopeAngle),
                          .groundFriction = parameters.realIfSet(keys::groundFriction),
                          .ground = Ground(parameters),
                          .formula = hasFormula(parameters) ? fitnessFormula(parameters) : QString(),
                          .objectives = evolution::objectiveFormulas(parameters)};
    if (conditions.ground.terrain() != nullptr && !strict) {
        throw InputError(Core::tr("a terrain needs physics = strict, since the original knows only level ground"));
    }
    return conditions;
}

Changes Conditions::asChanges() const {
    Changes changes = ground.asChanges();
    changes.insert(
        changes.end(),
        {{keys::environment, trialTable().at("environment").choices.at(static_cast<std::size_t>(environment)).key},
         {keys::scoring, QString(robust ? "robust" : "distance")},
         {keys::grip, grip},
         {keys::settleTime, settleTime},
         {keys::physics, QString(strict ? "strict" : "original")},
         {keys::arithmetic, QString(arithmetic == Arithmetic::Single ? "single" : "double")},
         {keys::muscleSpeed, muscleSpeed},
         {keys::selfCollision, selfCollision},
         {keys::gravity, valueOf(gravity)},
         {keys::slopeAngle, valueOf(slopeAngle)},
         {keys::groundFriction, valueOf(groundFriction)},
         {evolution::keys::objectives, objectives.isEmpty() ? Value() : Value(objectives)}});
    if (objectives.isEmpty()) {
        changes.push_back({keys::fitness, formula.isEmpty() ? QString("distance") : formula});
    }
    return changes;
}

Changes Conditions::changesFrom(const Parameters& parameters) const {
    Changes changes = asChanges();
    if (objectives != evolution::objectiveFormulas(parameters)) {
        changes.push_back({evolution::keys::reference, Value()});
    }
    if (objectives.isEmpty() && evolution::algorithmKindOf(parameters).needsObjectives) {
        changes.push_back({evolution::keys::algorithm, evolution::geneticKind().key});
    }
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
            .arithmetic = arithmetic,
            .muscleSpeed = muscleSpeed,
            .terrain = ground.terrain()};
}

} // namespace lifebench::creatures
