#pragma once

#include "core/models/creatures/mechanics/genome.h"

#include <array>

namespace lifebench::creatures {

constexpr double jointMass = 2;
constexpr double jointRadius = 0.055;
constexpr double rodThickness = 0.06;
constexpr double jointContact = 2 * jointRadius;
constexpr double rodContact = jointRadius + rodThickness / 2;
constexpr double rodFriction = 0.4;
constexpr double dragAcross = 30;
constexpr double dragAlong = 2;
constexpr double baseTimeStep = 1.0 / 120;

/// Beyond this speed the physics counts as broken.
constexpr double brokenSpeed = 60;

/// What is nearer than this to the ground counts as touching it.
constexpr double touchingGap = 0.005;

/// Half of critical damping.
double dampingOf(const Muscle& muscle);

/// What is added up in every step, since a body could time its hops to fall between any looks at it.
struct TrialTotals {
    double work = 0;    ///< The energy that muscles have put into their springs by changing their targets.
    double peak = 0;    ///< The greatest height of its lowest joint over the ground, while nothing touched it.
    double airTime = 0; ///< The seconds in which nothing touched the ground.

    bool operator==(const TrialTotals&) const = default;
};

/// A body in motion.
struct Body {
    using PerJoint = std::array<double, maxJoints>;

    /// At rest, with its mean x at 0 and its lowest joint `lift` above level ground.
    Body(const Genome& genome, double lift);

    [[nodiscard]] double meanX() const;

    PerJoint x{};
    PerJoint y{};
    PerJoint vx{};
    PerJoint vy{};
    std::size_t jointCount;
    TrialTotals tally;
};

} // namespace lifebench::creatures
