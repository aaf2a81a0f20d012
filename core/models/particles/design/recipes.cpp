#include "core/models/particles/design/recipes.h"

#include "core/models/particles/keys.h"
#include "core/models/particles/streams.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lifebench::particles {
namespace {

constexpr std::array<Recipe, 10> recipes{{
    {{QT_TRANSLATE_NOOP("Label", "Balanced")}, 9, 400, -0.02, 0.06, {0, 20}, {20, 70}, 0.05, false},
    {{QT_TRANSLATE_NOOP("Label", "Chaos")}, 6, 400, 0.02, 0.04, {0, 30}, {30, 100}, 0.01, false},
    {{QT_TRANSLATE_NOOP("Label", "Diversity")}, 12, 400, -0.01, 0.04, {0, 20}, {10, 60}, 0.05, true},
    {{QT_TRANSLATE_NOOP("Label", "Frictionless")}, 6, 300, 0.01, 0.005, {10, 10}, {10, 60}, 0, true},
    {{QT_TRANSLATE_NOOP("Label", "Gliders")}, 6, 400, 0, 0.06, {0, 20}, {10, 50}, 0.1, true},
    {{QT_TRANSLATE_NOOP("Label", "Homogeneity")}, 4, 400, 0, 0.04, {10, 10}, {10, 80}, 0.05, true},
    {{QT_TRANSLATE_NOOP("Label", "Large clusters")}, 6, 400, 0.025, 0.02, {0, 30}, {30, 100}, 0.2, false},
    {{QT_TRANSLATE_NOOP("Label", "Medium clusters")}, 6, 400, 0.02, 0.05, {0, 20}, {20, 50}, 0.05, false},
    {{QT_TRANSLATE_NOOP("Label", "Quiescence")}, 6, 300, -0.02, 0.1, {10, 20}, {20, 60}, 0.2, false},
    {{QT_TRANSLATE_NOOP("Label", "Small clusters")}, 6, 600, -0.005, 0.01, {10, 10}, {20, 50}, 0.01, false},
}};

constexpr double particleDiameter = 10;

/// Short numbers keep a preset readable. Adding zero leaves no negative zero.
double roundedTo(double parts, double value) {
    return std::round(value * parts) / parts + 0.0;
}

} // namespace

std::span<const Recipe> codeParadeRecipes() {
    return recipes;
}

Changes codeParadePhysics(double friction, bool flat) {
    // There the force is added after the friction, and here before it.
    return {{keys::law, QString(flat ? "soft_core_flat" : "soft_core")},
            {keys::friction, 1 - friction},
            {keys::forceScale, 1 / (1 - friction)},
            {keys::minDistance, 0.1},
            {keys::maxSpeed, 0.0},
            {keys::centerPull, 0.0},
            {keys::wallMargin, 0.0},
            {keys::noise, 0.0},
            {keys::dt, 1.0},
            {keys::update, QString("together")},
            {keys::width, 1600.0},
            {keys::height, 900.0},
            {keys::boundary, QString("bounce")},
            {keys::layout, QString("middle")},
            {keys::initialSpeed, 0.35}};
}

Changes drawnWorld(const Recipe& recipe, Seed seed) {
    Table rules(recipe.species, recipe.species);
    Table radii = rules;
    Table innerRadii = rules;
    Random random(seed, {RecipeStream});
    for (int a = 0; a < recipe.species; ++a) {
        for (int b = 0; b < recipe.species; ++b) {
            const double strength = recipe.meanStrength + recipe.strengthDeviation * random.normal();
            rules.at(a, b) = roundedTo(1e4, a == b ? -std::abs(strength) : strength);
        }
        for (int b = 0; b <= a; ++b) {
            const double drawnInner = random.uniform(recipe.innerRadius.low, recipe.innerRadius.high);
            const double inner = a == b ? particleDiameter : std::max(drawnInner, particleDiameter);
            const double outer = std::max(random.uniform(recipe.radius.low, recipe.radius.high), inner);
            innerRadii.at(a, b) = innerRadii.at(b, a) = roundedTo(10, inner);
            radii.at(a, b) = radii.at(b, a) = roundedTo(10, outer);
        }
    }
    Changes changes = codeParadePhysics(recipe.friction, recipe.flat);
    changes.insert(changes.end(), {{keys::count, static_cast<double>(recipe.count)},
                                   {keys::speciesCounts, {}},
                                   {keys::rules, rules},
                                   {keys::radii, radii},
                                   {keys::innerRadii, innerRadii}});
    return changes;
}

} // namespace lifebench::particles
