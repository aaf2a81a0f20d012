// Bodies of different shapes, stored with one in each lane. Highway includes this file once for each instruction set.

#if defined(LIFEBENCH_LANE_BODIES) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEBENCH_LANE_BODIES
#undef LIFEBENCH_LANE_BODIES
#else
#define LIFEBENCH_LANE_BODIES
#endif

#include "core/models/creatures/lane_contacts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::creatures::HWY_NAMESPACE::lanes {

/// A set of joints for each body: one byte for each joint, and in it one bit for each lane.
using JointSet = std::uint64_t;
using PerLane = std::array<double, width>;
using JointMasks = std::array<Mask, maxJoints>;

constexpr JointSet bitOf(std::size_t joint, std::size_t lane) {
    return JointSet{1} << (8 * joint + lane);
}

/// In each lane, every joint after the first of these.
constexpr JointSet afterFirst(JointSet joints) {
    joints <<= 8;
    joints |= joints << 8;
    joints |= joints << 16;
    return joints | joints << 32;
}

/// The lanes that have any of these joints, as a set of joint 0.
constexpr JointSet lanesWith(JointSet joints) {
    joints |= joints >> 32;
    joints |= joints >> 16;
    return joints | joints >> 8;
}

HWY_INLINE JointSet setOf(Mask mask, std::size_t joint) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Doubles(), mask, bytes.data());
    return JointSet{bytes[0]} << 8 * joint;
}

HWY_INLINE Mask maskOf(JointSet joints, std::size_t joint) {
    const std::array<std::uint8_t, 8> bytes{static_cast<std::uint8_t>(joints >> 8 * joint)};
    return hn::LoadMaskBits(Doubles(), bytes.data());
}

HWY_INLINE Vector load(const PerLane& values) {
    return hn::LoadU(Doubles(), values.data());
}

HWY_INLINE PerLane numbersOf(Vector vector) {
    PerLane values;
    hn::StoreU(vector, Doubles(), values.data());
    return values;
}

/// The muscle with one number in each body. Where a body has none, it has no ends and meets no joints.
struct alignas(64) Rod {
    PerLane shortLength;
    PerLane longLength;
    PerLane stiffness;
    PerLane damping;
    PerLane start;
    PerLane duration;
    JointMasks isA; ///< For each joint, the lanes in which it is this end.
    JointMasks isB;
    JointSet others;
    JointSet known; ///< As in Body::Sides.
    JointSet left;
};

struct Bodies {
    std::array<Motion, maxJoints> joints;
    std::array<PerLane, maxJoints> friction;
    std::array<PerLane, maxJoints> gripLoss;
    PerLane period;
    JointMasks hasJoint;
    std::array<Rod, maxMuscles> rods;
    std::size_t jointCount; ///< The most that any of them has.
    std::size_t rodCount;
    JointSet broken; ///< As a set of joint 0. Spare lanes count as broken.
};

inline void gatherJoint(Bodies& bodies, std::size_t joint, std::span<const Runner> runners, const Physics& physics) {
    std::array<PerLane, 4> motion{};
    JointSet present = 0;
    for (std::size_t lane = 0; lane < runners.size(); ++lane) {
        const Body& body = runners[lane].body;
        if (joint < body.jointCount) {
            motion[0][lane] = body.x[joint];
            motion[1][lane] = body.y[joint];
            motion[2][lane] = body.vx[joint];
            motion[3][lane] = body.vy[joint];
            bodies.friction[joint][lane] = runners[lane].genome->joints[joint].friction;
            bodies.gripLoss[joint][lane] = gripLossOf(runners[lane].genome->joints[joint], physics);
            present |= bitOf(0, lane);
        }
    }
    bodies.joints[joint] = {load(motion[0]), load(motion[1]), load(motion[2]), load(motion[3])};
    bodies.hasJoint[joint] = maskOf(present, 0);
}

inline void gatherRod(Rod& rod, std::size_t index, std::span<const Runner> runners) {
    JointSet a = 0;
    JointSet b = 0;
    for (std::size_t lane = 0; lane < runners.size(); ++lane) {
        if (index >= runners[lane].genome->muscles.size()) {
            continue;
        }
        const Muscle& muscle = runners[lane].genome->muscles[index];
        rod.shortLength[lane] = muscle.shortLength;
        rod.longLength[lane] = muscle.longLength;
        rod.stiffness[lane] = muscle.stiffness;
        rod.damping[lane] = dampingOf(muscle);
        rod.start[lane] = muscle.start;
        rod.duration[lane] = muscle.duration;
        a |= bitOf(muscle.a, lane);
        b |= bitOf(muscle.b, lane);
        const Body& body = runners[lane].body;
        for (std::size_t joint = 0; joint < body.jointCount; ++joint) {
            rod.others |= muscle.touches(joint) ? 0 : bitOf(joint, lane);
            rod.known |= (body.sides[index].known >> joint & 1U) * bitOf(joint, lane);
            rod.left |= (body.sides[index].left >> joint & 1U) * bitOf(joint, lane);
        }
    }
    for (std::size_t joint = 0; joint < maxJoints; ++joint) {
        rod.isA[joint] = maskOf(a, joint);
        rod.isB[joint] = maskOf(b, joint);
    }
}

/// `bodies` starts zeroed.
inline void gather(Bodies& bodies, std::span<const Runner> runners, const Physics& physics) {
    bodies.period.fill(1);
    bodies.broken = 0xFF;
    for (std::size_t lane = 0; lane < runners.size(); ++lane) {
        bodies.period[lane] = runners[lane].genome->period;
        bodies.jointCount = std::max(bodies.jointCount, runners[lane].body.jointCount);
        bodies.rodCount = std::max(bodies.rodCount, runners[lane].genome->muscles.size());
        bodies.broken ^= runners[lane].sound ? bitOf(0, lane) : 0;
    }
    for (std::size_t joint = 0; joint < bodies.jointCount; ++joint) {
        gatherJoint(bodies, joint, runners, physics);
    }
    for (std::size_t index = 0; index < bodies.rodCount; ++index) {
        gatherRod(bodies.rods[index], index, runners);
    }
}

inline void scatter(const Bodies& bodies, std::span<Runner> runners) {
    for (std::size_t lane = 0; lane < runners.size(); ++lane) {
        runners[lane].sound = (bodies.broken & bitOf(0, lane)) == 0;
        Body& body = runners[lane].body;
        body.sides = {};
        for (std::size_t joint = 0; joint < body.jointCount; ++joint) {
            body.x[joint] = numbersOf(bodies.joints[joint].x)[lane];
            body.y[joint] = numbersOf(bodies.joints[joint].y)[lane];
            body.vx[joint] = numbersOf(bodies.joints[joint].vx)[lane];
            body.vy[joint] = numbersOf(bodies.joints[joint].vy)[lane];
            for (std::size_t index = 0; index < bodies.rodCount; ++index) {
                body.sides[index].known |= (bodies.rods[index].known & bitOf(joint, lane)) != 0 ? 1U << joint : 0;
                body.sides[index].left |= (bodies.rods[index].left & bitOf(joint, lane)) != 0 ? 1U << joint : 0;
            }
        }
    }
}

} // namespace lifebench::creatures::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();

#endif
