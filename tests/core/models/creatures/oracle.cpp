#include "tests/core/models/creatures/oracle.h"

#include "tests/core/models/creatures/oracle_contacts.h"

namespace lifebench::creatures::oracle {
namespace {

class Integrator {
public:
    Integrator(Body& body, const Genome& genome, const Physics& physics)
        : m_body(body), m_genome(genome), m_physics(physics) {}

    bool step(double phase) {
        pullAndMove(phase);
        for (int pass = 0; m_physics.selfCollision && pass < 2; ++pass) {
            collideJoints();
            for (std::size_t index = 0; index < m_genome.muscles.size(); ++index) {
                for (std::size_t joint = 0; joint < m_body.jointCount; ++joint) {
                    collideRod(m_genome.muscles[index], joint, m_sides[index][joint]);
                }
            }
        }
        bool sound = true;
        for (std::size_t joint = 0; joint < m_body.jointCount; ++joint) {
            meetGround(joint);
            const double squared = m_body.vx[joint] * m_body.vx[joint] + m_body.vy[joint] * m_body.vy[joint];
            sound = sound && squared <= brokenSpeed * brokenSpeed;
        }
        return sound;
    }

private:
    void pullAndMove(double phase) {
        Body& b = m_body;
        const double h = m_physics.timeStep;
        Body::PerJoint forceX{};
        Body::PerJoint forceY{};
        for (const Muscle& muscle : m_genome.muscles) {
            const double dx = b.x[muscle.b] - b.x[muscle.a];
            const double dy = b.y[muscle.b] - b.y[muscle.a];
            const double length = std::sqrt(dx * dx + dy * dy);
            const double perLength = 1 / std::max(length, 1e-9);
            const double ux = dx * perLength;
            const double uy = dy * perLength;
            const double target = muscle.isContractedAt(phase) ? muscle.shortLength : muscle.longLength;
            const double stretching = (b.vx[muscle.b] - b.vx[muscle.a]) * ux + (b.vy[muscle.b] - b.vy[muscle.a]) * uy;
            const double tension = muscle.stiffness * (length - target) + dampingOf(muscle) * stretching;
            for (const auto& [end, sign] : {std::pair(muscle.a, 1.0), std::pair(muscle.b, -1.0)}) {
                forceX[end] += sign * (tension * ux);
                forceY[end] += sign * (tension * uy);
                if (m_physics.hasDrag) {
                    applyDrag(b, end, ux, uy, length, h);
                }
            }
        }
        for (std::size_t joint = 0; joint < b.jointCount; ++joint) {
            const double kept = 1 - m_physics.damping * h;
            b.vx[joint] = (b.vx[joint] + (forceX[joint] / jointMass + m_physics.gravityX) * h) * kept;
            b.vy[joint] = (b.vy[joint] + (forceY[joint] / jointMass + m_physics.gravityY) * h) * kept;
            b.x[joint] += b.vx[joint] * h;
            b.y[joint] += b.vy[joint] * h;
        }
    }

    void collideJoints() {
        for (std::size_t i = 0; i < m_body.jointCount; ++i) {
            for (std::size_t j = i + 1; j < m_body.jointCount; ++j) {
                const double dx = m_body.x[j] - m_body.x[i];
                const double dy = m_body.y[j] - m_body.y[i];
                if (const double squared = dx * dx + dy * dy;
                    squared < jointContact * jointContact && squared > 1e-18) {
                    separateJoints(m_body, i, j);
                }
            }
        }
    }

    /// `side` is 1 if the joint belongs on the left, -1 on the right, and 0 while that is not known.
    void collideRod(const Muscle& rod, std::size_t joint, double& side) {
        const double dx = m_body.x[rod.b] - m_body.x[rod.a];
        const double dy = m_body.y[rod.b] - m_body.y[rod.a];
        const double lengthSquared = dx * dx + dy * dy;
        if (rod.touches(joint) || lengthSquared <= 0) {
            return;
        }
        const double px = m_body.x[joint] - m_body.x[rod.a];
        const double py = m_body.y[joint] - m_body.y[rod.a];
        const double along = px * dx + py * dy;
        const double across = py * dx - px * dy;
        const double now = across >= 0 ? 1 : -1;
        if (along < 0 || along > lengthSquared) {
            side = across * across >= 1e-18 * lengthSquared ? now : side;
            return;
        }
        side = side == 0 ? now : side;
        if (side == now && across * across >= rodContact * rodContact * lengthSquared) {
            return;
        }
        const RodCorrection change = rodCorrection(m_body, rod, joint, side);
        for (const auto& [each, share] : {std::pair(joint, 1.0), {rod.a, -(1 - change.t)}, {rod.b, -change.t}}) {
            m_body.x[each] += share * change.x;
            m_body.y[each] += share * change.y;
            m_body.vx[each] += share * change.vx;
            m_body.vy[each] += share * change.vy;
        }
    }

    void meetGround(std::size_t joint) {
        if (!m_physics.hasGround || m_body.y[joint] >= jointRadius) {
            return;
        }
        m_body.y[joint] = jointRadius;
        if (double& vx = m_body.vx[joint]; m_body.vy[joint] < 0) {
            const Joint& own = m_genome.joints[joint];
            const double loss = m_physics.groundFactor * (gripLossOf(own, m_physics) - own.friction * m_body.vy[joint]);
            vx = std::abs(vx) <= loss ? 0 : vx - std::copysign(loss, vx);
            m_body.vy[joint] = 0;
        }
    }

    Body& m_body;
    const Genome& m_genome;
    const Physics& m_physics;
    std::array<Body::PerJoint, maxMuscles> m_sides{};
};

} // namespace

bool advance(Body& body, const Genome& genome, const Physics& physics, StepSpan steps) {
    Integrator integrator(body, genome, physics);
    for (int step = steps.first; step < steps.end; ++step) {
        const double cycles = steps.holdsMuscles ? 0 : step * physics.timeStep / genome.period;
        if (!integrator.step(cycles - std::floor(cycles))) {
            return false;
        }
    }
    return true;
}

} // namespace lifebench::creatures::oracle
