#pragma once

// The oracle's corrections, each for one contact that has already been found.

#include "core/models/creatures/mechanics/simd_batch.h"

#include <cmath>

namespace lifebench::creatures::oracle {

/// The speed that grip takes from a joint in each step on the ground.
inline double gripLossOf(const Joint& joint, const Physics& physics) {
    const double excess = joint.friction - frictionRange.low;
    return physics.grip * excess * excess * physics.timeStep / jointMass;
}

/// Slows one end of a rod in water. (ux, uy) is the rod's direction.
inline void applyDrag(Body& body, std::size_t joint, double ux, double uy, double length, double timeStep) {
    const double scale = length / 2 * timeStep / jointMass;
    const double across = body.vy[joint] * ux - body.vx[joint] * uy;
    const double along = body.vx[joint] * ux + body.vy[joint] * uy;
    const double lostAcross = across * std::min(1.0, dragAcross * scale * std::abs(across));
    const double lostAlong = along * std::min(1.0, dragAlong * scale);
    body.vx[joint] -= lostAlong * ux - lostAcross * uy;
    body.vy[joint] -= lostAlong * uy + lostAcross * ux;
}

/// Pushes two overlapping joints apart equally, and removes their approaching speed.
inline void separateJoints(Body& body, std::size_t i, std::size_t j) {
    const double dx = body.x[j] - body.x[i];
    const double dy = body.y[j] - body.y[i];
    const double distance = std::sqrt(dx * dx + dy * dy);
    const double nx = dx / distance;
    const double ny = dy / distance;
    const double push = (jointContact - distance) / 2;
    const double impulse = std::max(0.0, (body.vx[i] - body.vx[j]) * nx + (body.vy[i] - body.vy[j]) * ny) / 2;
    for (const auto& [joint, sign] : {std::pair(i, -1.0), std::pair(j, 1.0)}) {
        body.x[joint] += sign * push * nx;
        body.y[joint] += sign * push * ny;
        body.vx[joint] += sign * impulse * nx;
        body.vy[joint] += sign * impulse * ny;
    }
}

/// What a joint gains from meeting a rod at `t` along it. The rod's ends lose 1 - t and t times as much.
struct RodCorrection {
    double t;
    double x;
    double y;
    double vx;
    double vy;
};

/// The correction that puts a joint on its `side` (1 is left) of a rod.
inline RodCorrection rodCorrection(const Body& body, const Muscle& rod, std::size_t joint, double side) {
    const double dx = body.x[rod.b] - body.x[rod.a];
    const double dy = body.y[rod.b] - body.y[rod.a];
    const double perLength = 1 / std::sqrt(dx * dx + dy * dy);
    const double ux = dx * perLength;
    const double uy = dy * perLength;
    const double nx = -uy * side;
    const double ny = ux * side;
    const double px = body.x[joint] - body.x[rod.a];
    const double py = body.y[joint] - body.y[rod.a];
    const double t = (px * ux + py * uy) * perLength;
    const double share = 1 / (1 + (1 - t) * (1 - t) + t * t);
    const double push = (rodContact - (px * nx + py * ny)) * share;

    const double relativeX = body.vx[joint] - ((1 - t) * body.vx[rod.a] + t * body.vx[rod.b]);
    const double relativeY = body.vy[joint] - ((1 - t) * body.vy[rod.a] + t * body.vy[rod.b]);
    const double impulse = std::max(0.0, -(relativeX * nx + relativeY * ny)) * share;
    const double braking =
        std::clamp((relativeX * ux + relativeY * uy) * share, -rodFriction * impulse, rodFriction * impulse);
    return {t, push * nx, push * ny, impulse * nx - braking * ux, impulse * ny - braking * uy};
}

} // namespace lifebench::creatures::oracle
