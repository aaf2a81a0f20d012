#pragma once

#include "core/models/creatures/genome.h"

#include <array>
#include <cstdint>

namespace lifebench::creatures {

constexpr double jointMass = 2;
constexpr double jointRadius = 0.055;
constexpr double rodThickness = 0.06;
constexpr double baseTimeStep = 1.0 / 120;

/// Beyond this speed the physics counts as broken.
constexpr double brokenSpeed = 60;

/// What surrounds a body, and how finely time is cut.
struct Physics {
    double timeStep = baseTimeStep;
    double gravityX = 0;
    double gravityY = 0;
    double damping = 0.1; ///< The share of its velocity that a joint loses each second.
    bool hasGround = true;
    double groundFactor = 1;
    double grip = 200; ///< In N: the friction that needs no weight.
    bool hasDrag = false;
};

/// A body in motion. Each array has a place for every possible joint, so that it loads as whole vectors.
struct Body {
    using PerJoint = std::array<double, maxJoints>;

    /// One bit for each joint.
    struct Sides {
        unsigned known = 0;
        unsigned left = 0; ///< Seen from the muscle's joint a towards b.
    };

    /// At rest, with its mean x at 0 and its lowest joint `lift` above the ground.
    Body(const Genome& genome, double lift);

    [[nodiscard]] double meanX() const;

    alignas(64) PerJoint x{};
    PerJoint y{};
    PerJoint vx{};
    PerJoint vy{};
    std::size_t jointCount;
    std::array<Sides, maxMuscles> sides{}; ///< Which side of each rod each joint belongs on, so none tunnels.
};

/// The share of the period that has passed at the start of this step.
inline double phaseAt(int step, double timeStep, double period) {
    const double cycles = step * timeStep / period;
    return cycles - static_cast<double>(static_cast<std::int64_t>(cycles));
}

/// The steps from `first` up to `end`. With `holdsPhase`, no muscle ever switches.
struct StepSpan {
    int first;
    int end;
    bool holdsPhase = false;
};

/// Moves a valid body. Returns false, at once, if the physics breaks. Every instruction set gives the same bits.
bool advance(Body& body, const Genome& genome, const Physics& physics, StepSpan steps);

} // namespace lifebench::creatures
