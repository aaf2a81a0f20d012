// The contacts of strict physics, which change velocities only. Highway includes this file once for each instruction
// set.

#if defined(LIFEBENCH_STRICT_CONTACTS) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEBENCH_STRICT_CONTACTS
#undef LIFEBENCH_STRICT_CONTACTS
#else
#define LIFEBENCH_STRICT_CONTACTS
#endif

#include "core/models/creatures/mechanics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::creatures::HWY_NAMESPACE::LIFEBENCH_NUMBER_LANES {

using Joints = std::array<Motion, maxJoints>;

/// 1 / sqrt, in single precision, which is several times as fast and as exactly defined. It scales only forces whose
/// direction is exact, so no momentum or spin comes of its error.
template <typename Tag = Numbers> HWY_INLINE Vector inverseRoot(hn::Vec<Tag> squared) {
    if constexpr (std::is_same_v<hn::TFromD<Tag>, float>) {
        return all(1) / hn::Sqrt(squared + all(1e-12));
    } else {
        const hn::Rebind<float, Tag> floats;
        return hn::PromoteTo(Tag(), hn::Set(floats, 1.0F) / hn::Sqrt(hn::DemoteTo(floats, squared + all(1e-12))));
    }
}

/// The least speed at which two things may part. A gap may close but not pass zero, and an overlap opens slowly.
HWY_INLINE Vector leastParting(Vector gap, double timeStep) {
    constexpr double openingRate = 20;
    constexpr double fastestOpening = 0.5;
    return hn::IfThenElse(gap < all(0), hn::Min(gap * all(-openingRate), all(fastestOpening)),
                          gap * all(-1 / timeStep));
}

/// A push along a normal, which is added up over the rounds of a step and never pulls. Impulses are in m/s.
struct alignas(64) Push {
    Vector nx;
    Vector ny;
    Vector least;
    Vector share; ///< Of a missing speed, the impulse that makes it up. 0 in the lanes that lack this contact.
    Vector total;

    /// What to add, given the velocity at which the two now part.
    HWY_INLINE Vector more(Vector vx, Vector vy) {
        const Vector added = hn::Max(hn::Neg(total), (least - (vx * nx + vy * ny)) * share);
        total = total + added;
        return added;
    }
};

HWY_INLINE void kick(Motion& joint, Vector share, Vector x, Vector y) {
    joint.vx = joint.vx + share * x;
    joint.vy = joint.vy + share * y;
}

// Contacts within a body have no friction, and push along the line between the two parts, so they conserve spin. Each
// must wait for the velocities that the one before has left, and that chain sets the pace of a step.

struct alignas(64) JointContact {
    Push push;
    Motion* joint;
    Motion* other;

    HWY_INLINE void solve() {
        const Vector impulse = push.more(joint->vx - other->vx, joint->vy - other->vy);
        const Vector x = impulse * push.nx;
        const Vector y = impulse * push.ny;
        joint->vx = joint->vx + x;
        joint->vy = joint->vy + y;
        other->vx = other->vx - x;
        other->vy = other->vy - y;
    }
};

/// A joint against the point at `t` between two others.
struct alignas(64) RodContact {
    Push push;
    Vector t;
    Motion* joint;
    Motion* a;
    Motion* b;

    HWY_INLINE void solve() {
        const Vector rest = all(1) - t;
        const Vector impulse =
            push.more(joint->vx - (rest * a->vx + t * b->vx), joint->vy - (rest * a->vy + t * b->vy));
        const Vector x = impulse * push.nx;
        const Vector y = impulse * push.ny;
        joint->vx = joint->vx + x;
        joint->vy = joint->vy + y;
        kick(*a, hn::Neg(rest), x, y);
        kick(*b, hn::Neg(t), x, y);
    }
};

/// The point at `t` between two joints, or one joint, against the terrain, with Coulomb's friction.
struct alignas(64) TerrainContact {
    Push push;
    Vector t;
    Vector friction;
    Vector braking;
    std::size_t a;
    std::size_t b;

    HWY_INLINE void solve(Joints& joints) {
        const Vector rest = all(1) - t;
        const Vector vx = rest * joints[a].vx + t * joints[b].vx;
        const Vector vy = rest * joints[a].vy + t * joints[b].vy;
        const Vector impulse = push.more(vx, vy);
        const Vector limit = friction * push.total;
        const Vector wanted = hn::Clamp(braking - (vx * push.ny - vy * push.nx) * push.share, hn::Neg(limit), limit);
        const Vector x = impulse * push.nx + (wanted - braking) * push.ny;
        const Vector y = impulse * push.ny - (wanted - braking) * push.nx;
        braking = wanted;
        kick(joints[a], rest, x, y);
        kick(joints[b], t, x, y);
    }
};

/// A joint against level ground, with Coulomb's friction. One round solves it exactly.
struct alignas(64) FloorContact {
    Vector least;
    Vector friction;
    Vector lift;
    Vector braking;

    HWY_INLINE void solve(Motion& joint, Mask lanes) {
        const Vector freeX = joint.vx + braking;
        const Vector freeY = joint.vy - lift;
        const Vector nextLift = hn::Max(all(0), least - freeY);
        const Vector limit = friction * nextLift;
        const Vector nextBraking = hn::Clamp(freeX, hn::Neg(limit), limit);
        lift = hn::IfThenElse(lanes, nextLift, lift);
        braking = hn::IfThenElse(lanes, nextBraking, braking);
        joint.vx = hn::IfThenElse(lanes, freeX - nextBraking, joint.vx);
        joint.vy = hn::IfThenElse(lanes, freeY + nextLift, joint.vy);
    }
};

} // namespace lifebench::creatures::HWY_NAMESPACE::LIFEBENCH_NUMBER_LANES
HWY_AFTER_NAMESPACE();

#endif
