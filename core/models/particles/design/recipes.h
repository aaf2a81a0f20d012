#pragma once

#include "core/parameters/changes.h"
#include "core/support/random.h"

#include <span>

namespace lifebench::particles {

/// One of the ten ways in which CodeParade's Particle Life draws a world.
struct Recipe {
    struct Range {
        double low;
        double high;
    };

    Label name;
    int species;
    int count;
    double meanStrength;
    double strengthDeviation;
    Range innerRadius;
    Range radius;
    double friction; ///< The share of the velocity that is lost in a step.
    bool flat;
};

std::span<const Recipe> codeParadeRecipes();

/// All that makes a world move as it does there, but for its tables and its count. `friction` is the share lost.
Changes codeParadePhysics(double friction, bool flat);

/// A whole world: the physics, the count, and three tables drawn from the seed.
Changes drawnWorld(const Recipe& recipe, Seed seed);

} // namespace lifebench::particles
