// The muscles of bodies of different shapes, in the order of their genomes, on which the original physics depends.
// Highway includes this file once for each instruction set.

#if defined(LIFEBENCH_ORIGINAL_RODS) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEBENCH_ORIGINAL_RODS
#undef LIFEBENCH_ORIGINAL_RODS
#else
#define LIFEBENCH_ORIGINAL_RODS
#endif

#include "core/models/creatures/mechanics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::creatures::HWY_NAMESPACE::double_lanes {

/// A set of joints for each body: one byte for each joint, and in it one bit for each lane.
using JointSet = std::uint64_t;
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
    return JointSet{bitsOf(mask)} << 8 * joint;
}

HWY_INLINE Mask maskOf(JointSet joints, std::size_t joint) {
    return maskOf(joints >> 8 * joint);
}

/// The muscle with one number in each body. Where a body has none, it has no ends and meets no joints.
struct alignas(64) Rod {
    Rod(std::size_t index, std::span<const Runner> runners) {
        JointSet a = 0;
        JointSet b = 0;
        for (std::size_t lane = 0; lane < runners.size(); ++lane) {
            const Genome& genome = *runners[lane].genome;
            if (index >= genome.muscles.size()) {
                continue;
            }
            const Muscle& muscle = genome.muscles[index];
            spring.take(lane, muscle, genome);
            a |= bitOf(muscle.a, lane);
            b |= bitOf(muscle.b, lane);
            for (std::size_t joint = 0; joint < genome.joints.size(); ++joint) {
                others |= muscle.touches(joint) ? 0 : bitOf(joint, lane);
            }
        }
        for (std::size_t joint = 0; joint < maxJoints; ++joint) {
            isA[joint] = maskOf(a, joint);
            isB[joint] = maskOf(b, joint);
        }
    }

    Spring spring;
    JointMasks isA; ///< For each joint, the lanes in which it is this end.
    JointMasks isB;
    JointSet others = 0;
    JointSet known = 0; ///< The joints that are known to belong on one side of it, so that none tunnels.
    JointSet left = 0;  ///< Seen from its joint a towards b.
};

} // namespace lifebench::creatures::HWY_NAMESPACE::double_lanes
HWY_AFTER_NAMESPACE();

#endif
