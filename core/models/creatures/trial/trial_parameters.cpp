#include "core/models/creatures/trial/trial_parameters.h"

#include "core/evolution/front.h"
#include "core/models/creatures/trial/conditions.h"
#include "core/models/creatures/trial/goal.h"
#include "core/models/creatures/trial/ground.h"
#include "core/models/creatures/trial/keys.h"

namespace lifebench::creatures {
namespace {

constexpr Label trialGroup{QT_TRANSLATE_NOOP("Label", "Trial")};
constexpr Label worldGroup{QT_TRANSLATE_NOOP("Label", "World")};
constexpr Label physicsGroup{QT_TRANSLATE_NOOP("Label", "Against cheats")};

bool isOriginal(const Parameters& parameters) {
    return parameters.choice(keys::physics) == u"original";
}

bool generatesTerrain(const Parameters& parameters) {
    return !parameters.has(keys::terrain) && parameters.choice(keys::terrainKind) != u"level";
}

} // namespace

std::vector<ParameterSpec> trialParameters() {
    std::vector<ParameterSpec> several = evolution::objectiveParameters(
        trialGroup,
        {QT_TRANSLATE_NOOP(
            "Label",
            "Two or three goals in place of the one, all maximised, such as [\"distance\", \"-work\"]. The algorithm NSGA-II breeds the trade-off between them.")},
        {QT_TRANSLATE_NOOP(
            "Label",
            "The worst value of each objective that still counts towards the hypervolume. If it is unset, it is the worst that the formula gives over fixed, wide ranges of the quantities.")});
    several[1].usedWhen = hasObjectives;
    several[1].belongsToChoice = true;
    several[1].whenUnset = [](const Parameters& p) {
        return hasObjectives(p) ? Value(objectivesOf(p).reference) : Value();
    };
    return {
        {.key = keys::physics,
         .label = {QT_TRANSLATE_NOOP("Label", "Physics")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Strict physics closes the gaps that evolution finds in the original: feet that creep, springs that are loaded at birth, and pushes that give free energy.")},
         .group = trialGroup,
         .type = ValueType::Choice,
         .defaultValue = QString("strict"),
         .choices = {{"original", {QT_TRANSLATE_NOOP("Label", "Original (can be cheated)")}},
                     {"strict", {QT_TRANSLATE_NOOP("Label", "Strict")}}}},
        {.key = keys::environment,
         .label = {QT_TRANSLATE_NOOP("Label", "Environment")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "Where the bodies are tried. A change scores the whole population again.")},
         .group = trialGroup,
         .type = ValueType::Choice,
         .defaultValue = QString("flat"),
         .choices = {{"flat", {QT_TRANSLATE_NOOP("Label", "Flat ground")}},
                     {"slope", {QT_TRANSLATE_NOOP("Label", "Uphill")}},
                     {"ice", {QT_TRANSLATE_NOOP("Label", "Ice")}},
                     {"moon", {QT_TRANSLATE_NOOP("Label", "Moon")}},
                     {"water", {QT_TRANSLATE_NOOP("Label", "Water")}}},
         .leads = true},

        {.key = keys::fitness,
         .label = {QT_TRANSLATE_NOOP("Label", "Goal")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "What is selected on: a formula over distance, height, airtime, work, turns, joints and muscles.")},
         .group = trialGroup,
         .type = ValueType::Text,
         .defaultValue = QString("distance"),
         .choices = readyGoals(),
         .effect = Effect::Restart,
         .usedWhen = std::not_fn(hasObjectives),
         .leads = true},
        several[0],
        several[1],
        {.key = keys::terrainKind,
         .label = {QT_TRANSLATE_NOOP("Label", "Terrain")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "The shape of the ground, unless you have drawn one. Any but level ground needs strict physics.")},
         .group = trialGroup,
         .type = ValueType::Choice,
         .defaultValue = QString("level"),
         .choices = {{"level", {QT_TRANSLATE_NOOP("Label", "Level")}},
                     {"hills", {QT_TRANSLATE_NOOP("Label", "Hills")}},
                     {"steps", {QT_TRANSLATE_NOOP("Label", "Stairs")}},
                     {"rough", {QT_TRANSLATE_NOOP("Label", "Rough ground")}},
                     {"hurdles", {QT_TRANSLATE_NOOP("Label", "Hurdles")}}},
         .usedWhen = [](const Parameters& p) { return !p.has(keys::terrain); }},
        {.key = keys::terrainSize,
         .label = {QT_TRANSLATE_NOOP("Label", "Terrain size")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "The height of the highest hills, stones and hurdles, and of each stair.")},
         .group = trialGroup,
         .unit = {QT_TRANSLATE_NOOP("Label", "m")},
         .maximum = 3,
         .increment = 0.05,
         .defaultValue = 0.2,
         .usedWhen = generatesTerrain,
         .belongsToChoice = true},
        {.key = keys::terrainSeed,
         .label = {QT_TRANSLATE_NOOP("Label", "Terrain seed")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "Chooses one terrain of this kind. The seed of the run does not change it.")},
         .group = trialGroup,
         .type = ValueType::Integer,
         .maximum = 1e9,
         .defaultValue = 1.0,
         .usedWhen = generatesTerrain,
         .belongsToChoice = true},
        {.key = keys::terrains,
         .label = {QT_TRANSLATE_NOOP("Label", "Courses")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Each body is scored by its mean over this many terrains of this kind, which takes as many times as long. The arena shows the first.")},
         .group = trialGroup,
         .type = ValueType::Integer,
         .minimum = 1,
         .maximum = 50,
         .defaultValue = 1.0,
         .usedWhen = generatesTerrain,
         .belongsToChoice = true},
        {.key = keys::terrain,
         .label = {QT_TRANSLATE_NOOP("Label", "Drawn terrain")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "The ground as points [x, y] in metres, with rising x. It is level beyond its ends, and needs strict physics.")},
         .type = ValueType::RealTable,
         .minimum = -Ground::reach,
         .maximum = Ground::reach},
    };
}

std::vector<ParameterSpec> worldParameters() {
    return {
        {.key = keys::gravity,
         .label = {QT_TRANSLATE_NOOP("Label", "Gravity")},
         .help = {QT_TRANSLATE_NOOP("Label", "Replaces the gravity of the environment.")},
         .group = worldGroup,
         .unit = {QT_TRANSLATE_NOOP("Label", "m/s²")},
         .maximum = 30,
         .increment = 0.5},
        {.key = keys::slopeAngle,
         .label = {QT_TRANSLATE_NOOP("Label", "Slope")},
         .help = {QT_TRANSLATE_NOOP("Label", "Replaces the slope of the environment. Above 0 the way leads uphill.")},
         .group = worldGroup,
         .unit = {QT_TRANSLATE_NOOP("Label", "degrees")},
         .minimum = -60,
         .maximum = 60},
        {.key = keys::groundFriction,
         .label = {QT_TRANSLATE_NOOP("Label", "Ground friction")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "Replaces the factor by which the environment multiplies the friction of each joint.")},
         .group = worldGroup,
         .maximum = 10,
         .increment = 0.1},
        {.key = keys::selfCollision,
         .label = {QT_TRANSLATE_NOOP("Label", "Self-collision")},
         .help = {QT_TRANSLATE_NOOP("Label", "Without it, a body can pass through itself.")},
         .group = worldGroup,
         .type = ValueType::Boolean,
         .defaultValue = true},
        {.key = keys::muscleSpeed,
         .label = {QT_TRANSLATE_NOOP("Label", "Muscle speed")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "Under strict physics, how fast the length that a muscle pulls towards can change.")},
         .group = physicsGroup,
         .unit = {QT_TRANSLATE_NOOP("Label", "m/s")},
         .maximum = 20,
         .increment = 0.25,
         .defaultValue = 2.0,
         .usedWhen = [](const Parameters& p) { return !isOriginal(p); }},
        {.key = keys::arithmetic,
         .label = {QT_TRANSLATE_NOOP("Label", "Arithmetic")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "The precision of strict physics. Single is faster. An audit always checks in double precision.")},
         .group = physicsGroup,
         .type = ValueType::Choice,
         .defaultValue = QString("single"),
         .choices = {{"single", {QT_TRANSLATE_NOOP("Label", "Single precision")}},
                     {"double", {QT_TRANSLATE_NOOP("Label", "Double precision")}}},
         .usedWhen = std::not_fn(isOriginal),
         .belongsToChoice = true},
        {.key = keys::scoring,
         .label = {QT_TRANSLATE_NOOP("Label", "Scoring")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Robust scoring lets the body settle for 2 s, and takes the lesser of its distances at two time steps. It takes about three times as long.")},
         .group = physicsGroup,
         .type = ValueType::Choice,
         .defaultValue = QString("distance"),
         .choices = {{"distance", {QT_TRANSLATE_NOOP("Label", "Distance")}},
                     {"robust", {QT_TRANSLATE_NOOP("Label", "Robust")}}},
         .usedWhen = isOriginal},
        {.key = keys::grip,
         .label = {QT_TRANSLATE_NOOP("Label", "Grip")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "The strength of the friction that needs no weight. 0 leaves plain Coulomb friction.")},
         .group = physicsGroup,
         .unit = {QT_TRANSLATE_NOOP("Label", "N")},
         .maximum = 2000,
         .increment = 20,
         .defaultValue = 200.0,
         .usedWhen = isOriginal},
        {.key = keys::settleTime,
         .label = {QT_TRANSLATE_NOOP("Label", "Settling time")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "How long a body rests before the clock starts, so that springs loaded at birth gain it nothing. Robust scoring takes at least 2 s.")},
         .group = physicsGroup,
         .unit = {QT_TRANSLATE_NOOP("Label", "s")},
         .maximum = trialSeconds,
         .increment = 0.5,
         .defaultValue = 0.0},

    };
}

} // namespace lifebench::creatures
