// The original physics. One body's step is a chain of square roots and divisions, each waiting for the last, so the way
// to speed is to put another body in each lane. Masks choose a muscle's ends, which differ from body to body, and a
// lane with no contact sits a correction out. The tests hold it, bit for bit, to a version that moves one body at a
// time.
//
// Most of the time goes to contacts, which a body must correct in turn, so only about two lanes work in each round.
// Wider vectors, or grouping the bodies by their contacts, therefore gain little.

#include "core/models/creatures/mechanics/simd_batch.h"

#include <cstdint>

#include "core/support/simd_targets.h"

#define LIFEBENCH_NUMBER_LANES double_lanes
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/models/creatures/mechanics/original.cpp"
#include <hwy/foreach_target.h>
// The per-target headers must follow.
#include "core/models/creatures/mechanics/original_contacts-inl.h"
#include "core/models/creatures/mechanics/original_rods-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::creatures::HWY_NAMESPACE::double_lanes {
namespace {

/// With the number of joints fixed, the loops over them unroll.
template <std::size_t Joints> class OriginalTeam final : public SimdBatch {
public:
    OriginalTeam(std::span<const Runner> runners, const Physics& physics) : m_bodies(runners), m_physics(physics) {
        for (const Runner& runner : runners) {
            while (m_rods.size() < runner.genome->muscles.size()) {
                // emplace_back would build it in code that is compiled without this target's instructions.
                const Rod rod(m_rods.size(), runners);
                m_rods.push_back(rod);
            }
        }
        for (std::size_t joint = 0; joint < Joints; ++joint) {
            const Vector excess = m_bodies.friction[joint] - all(frictionRange.low);
            m_gripLoss[joint] = all(physics.grip) * excess * excess * all(physics.timeStep) / all(jointMass);
        }
    }

    void advance(StepSpan steps) override {
        for (int step = steps.first; m_bodies.anySound() && step < steps.end; ++step) {
            pullAndMove(m_bodies.phaseAt(steps.holdsMuscles ? 0 : step * m_physics.timeStep));
            if (m_physics.selfCollision) {
                collide();
            }
            if (m_physics.hasGround) {
                meetGround();
            }
            m_bodies.markBroken(Joints);
            if (m_physics.keepsTally) {
                m_bodies.tallyFlight(m_bodies.clearance(), m_physics.timeStep);
            }
        }
    }

    void halt() override { m_bodies.halt(); }
    void report(std::span<Runner> runners) const override { m_bodies.report(runners); }

private:
    [[nodiscard]] HWY_INLINE Motion pick(const JointMasks& which) const {
        Motion picked = m_bodies.joints[0];
        HWY_UNROLL(8)
        for (std::size_t joint = 1; joint < Joints; ++joint) {
            picked = either(which[joint], m_bodies.joints[joint], picked);
        }
        return picked;
    }

    HWY_INLINE void putEnds(const Rod& rod, const Motion& a, const Motion& b) {
        HWY_UNROLL(8)
        for (std::size_t joint = 0; joint < Joints; ++joint) {
            m_bodies.joints[joint] = either(rod.isA[joint], a, either(rod.isB[joint], b, m_bodies.joints[joint]));
        }
    }

    static HWY_INLINE void pullOn(Vector& force, Mask isA, Mask isB, Vector amount) {
        force = hn::IfThenElse(isA, force + amount, force);
        force = hn::IfThenElse(isB, force - amount, force);
    }

    HWY_INLINE void moveAlong(Vector& position, Vector& velocity, Vector force, double gravity) const {
        const Vector h = all(m_physics.timeStep);
        velocity = (velocity + (force * all(1 / jointMass) + all(gravity)) * h) *
                   all(1 - m_physics.damping * m_physics.timeStep);
        position = position + velocity * h;
    }

    HWY_INLINE void pullAndMove(Vector phase) {
        std::array<Vector, Joints> forceX; // Empty braces would leave NEON's vectors unset.
        forceX.fill(all(0));
        std::array<Vector, Joints> forceY = forceX;
        for (Rod& rod : m_rods) {
            const Motion a = pick(rod.isA);
            const Motion b = pick(rod.isB);
            const Motion d = minus(b, a);
            const Vector length = hn::Sqrt(d.x * d.x + d.y * d.y);
            const Vector perLength = all(1) / hn::Max(length, all(1e-9));
            const Vector ux = d.x * perLength;
            const Vector uy = d.y * perLength;
            const Vector target = rod.spring.goalAt(phase);
            const Vector tension =
                load(rod.spring.stiffness) * (length - target) + load(rod.spring.damping) * (d.vx * ux + d.vy * uy);
            if (m_physics.keepsTally) {
                m_bodies.work = m_bodies.work + rod.spring.workTo(target, length);
                rod.spring.aimAt(target);
            }
            HWY_UNROLL(8)
            for (std::size_t joint = 0; joint < Joints; ++joint) {
                pullOn(forceX[joint], rod.isA[joint], rod.isB[joint], tension * ux);
                pullOn(forceY[joint], rod.isA[joint], rod.isB[joint], tension * uy);
            }
            if (m_physics.hasDrag) {
                putEnds(rod, dragged(a, ux, uy, length, m_physics.timeStep),
                        dragged(b, ux, uy, length, m_physics.timeStep));
            }
        }
        HWY_UNROLL(8)
        for (std::size_t joint = 0; joint < Joints; ++joint) {
            Motion& own = m_bodies.joints[joint];
            moveAlong(own.x, own.vx, forceX[joint], m_physics.gravityX);
            moveAlong(own.y, own.vy, forceY[joint], m_physics.gravityY);
        }
    }

    HWY_INLINE bool collideJoints() {
        bool corrected = false;
        for (std::size_t i = 0; i + 1 < Joints; ++i) {
            for (std::size_t j = i + 1; j < Joints; ++j) {
                Motion& first = m_bodies.joints[i];
                Motion& second = m_bodies.joints[j];
                const Motion d = minus(second, first);
                const Vector squared = d.x * d.x + d.y * d.y;
                const Mask touching =
                    hn::And(hn::And(hn::Lt(squared, all(jointContact * jointContact)), hn::Gt(squared, all(1e-18))),
                            m_bodies.hasJoint[j]);
                if (!hn::AllFalse(Numbers(), touching)) {
                    const Motion change = separation(first, second);
                    first = either(touching, minus(first, change), first);
                    second = either(touching, plus(second, change), second);
                    corrected = true;
                }
            }
        }
        return corrected;
    }

    /// Tests the waiting joints up to each body's first hit, takes them off the list, and returns those hits.
    HWY_INLINE JointSet firstHits(Rod& rod, const Motion& a, const Motion& b, JointSet& waiting) const {
        const Vector dx = b.x - a.x;
        const Vector dy = b.y - a.y;
        const Vector lengthSquared = dx * dx + dy * dy;
        JointSet beside = 0;
        JointSet left = 0;
        JointSet close = 0; // Beside the rod, within contact; beyond its ends, on its line.
        HWY_UNROLL(8)
        for (std::size_t joint = 0; joint < Joints; ++joint) {
            const Vector px = m_bodies.joints[joint].x - a.x;
            const Vector py = m_bodies.joints[joint].y - a.y;
            const Vector along = px * dx + py * dy;
            const Vector across = py * dx - px * dy;
            const Mask between = hn::And(hn::Ge(along, all(0)), hn::Le(along, lengthSquared));
            const Vector limit =
                hn::IfThenElse(between, all(rodContact * rodContact) * lengthSquared, all(1e-18) * lengthSquared);
            beside |= setOf(between, joint);
            left |= setOf(hn::Ge(across, all(0)), joint);
            close |= setOf(across * across < limit, joint);
        }
        const JointSet longEnough = setOf(lengthSquared > all(0), 0);
        waiting &= longEnough | afterFirst(longEnough);
        const JointSet hits = waiting & beside & (close | (rod.known & (rod.left ^ left)));
        const JointSet settled = waiting & ~afterFirst(hits);
        const JointSet learning = settled & ((beside & ~rod.known) | (~beside & ~close));
        rod.left = (rod.left & ~learning) | (left & learning);
        rod.known |= learning;
        waiting &= ~settled;
        return hits & settled;
    }

    /// Each round corrects one joint in every body that has a hit, whichever joint that is.
    HWY_INLINE bool collideRod(Rod& rod) {
        Motion a = pick(rod.isA);
        Motion b = pick(rod.isB);
        bool corrected = false;
        for (JointSet waiting = rod.others; waiting != 0;) {
            const JointSet hits = firstHits(rod, a, b, waiting);
            if (hits == 0) {
                break;
            }
            JointMasks isHit;
            HWY_UNROLL(8)
            for (std::size_t joint = 0; joint < Joints; ++joint) {
                isHit[joint] = maskOf(hits, joint);
            }
            const Motion struck = pick(isHit);
            const Vector side = hn::IfThenElse(maskOf(lanesWith(hits & rod.left), 0), all(1), all(-1));
            const RodPush push = rodPush(a, b, struck, side);
            const Mask anyHit = maskOf(lanesWith(hits), 0);
            a = either(anyHit, minus(a, times(all(1) - push.t, push.change)), a);
            b = either(anyHit, minus(b, times(push.t, push.change)), b);
            HWY_UNROLL(8)
            for (std::size_t joint = 0; joint < Joints; ++joint) {
                m_bodies.joints[joint] = either(isHit[joint], plus(struck, push.change), m_bodies.joints[joint]);
            }
            corrected = true;
        }
        if (corrected) {
            putEnds(rod, a, b);
        }
        return corrected;
    }

    /// A test that has already seen a body as it is changes nothing, so the quiet lanes can follow the busy ones.
    HWY_INLINE void collide() {
        const std::size_t tests = m_rods.size() + 1;
        std::size_t end = tests;
        for (std::size_t done = 0, test = 0; done < end; ++done, test = test + 1 == tests ? 0 : test + 1) {
            if (test == 0 ? collideJoints() : collideRod(m_rods[test - 1])) {
                end = std::min(2 * tests, done + 1 + tests);
            }
        }
    }

    HWY_INLINE void meetGround() {
        for (std::size_t joint = 0; joint < Joints; ++joint) {
            Motion& own = m_bodies.joints[joint];
            const Mask below = own.y < all(jointRadius);
            const Mask landing = hn::And(below, own.vy < all(0));
            const Vector loss = all(m_physics.groundFactor) * (m_gripLoss[joint] - m_bodies.friction[joint] * own.vy);
            const Vector braked =
                hn::IfThenZeroElse(hn::Le(hn::Abs(own.vx), loss), own.vx - hn::CopySign(loss, own.vx));
            own = {own.x, hn::IfThenElse(below, all(jointRadius), own.y), hn::IfThenElse(landing, braked, own.vx),
                   hn::IfThenZeroElse(landing, own.vy)};
        }
    }

    Bodies m_bodies;
    std::array<Vector, Joints> m_gripLoss; ///< The speed that grip takes from a joint in each step on the ground.
    std::vector<Rod> m_rods;
    Physics m_physics;
};

template <std::size_t Joints> SimdBatch* teamWithRoom(std::span<const Runner> runners, const Physics& physics) {
    if constexpr (Joints < maxJoints) {
        if (std::any_of(runners.begin(), runners.end(),
                        [](const Runner& runner) { return runner.body.jointCount > Joints; })) {
            return teamWithRoom<Joints + 1>(runners, physics);
        }
    }
    return new OriginalTeam<Joints>(runners, physics);
}

} // namespace
} // namespace lifebench::creatures::HWY_NAMESPACE::double_lanes

namespace lifebench::creatures::HWY_NAMESPACE {
namespace {

std::size_t laneCount(Arithmetic arithmetic) {
    return arithmetic == Arithmetic::Single ? double_lanes::widthOf<float> : double_lanes::widthOf<double>;
}

SimdBatch* newOriginalTeam(std::span<const Runner> runners, const Physics& physics) {
    // Narrow vectors are rare, and not worth a copy of the code for each size of body.
    return double_lanes::teamWithRoom<(double_lanes::width > 2 ? minJoints : maxJoints)>(runners, physics);
}

} // namespace
} // namespace lifebench::creatures::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebench::creatures {

HWY_EXPORT(laneCount);
HWY_EXPORT(newOriginalTeam);

std::size_t SimdBatch::width(const Physics& physics) {
    return HWY_DYNAMIC_DISPATCH(laneCount)(physics.isStrict ? physics.arithmetic : Arithmetic::Double);
}

std::unique_ptr<SimdBatch> SimdBatch::original(std::span<const Runner> runners, const Physics& physics) {
    return std::unique_ptr<SimdBatch>(HWY_DYNAMIC_DISPATCH(newOriginalTeam)(runners, physics));
}

} // namespace lifebench::creatures
#endif
