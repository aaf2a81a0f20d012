// What both kinds of physics share, with another body in each lane. Highway includes this file once for each
// instruction set. A kernel chooses its number type by defining LIFEBENCH_NUMBER_LANES as single_lanes or double_lanes.

#if defined(LIFEBENCH_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEBENCH_LANES
#undef LIFEBENCH_LANES
#else
#define LIFEBENCH_LANES
#endif

#include "core/support/vectors-inl.h"

#include <bit>
#include <cstring>

namespace lifebench::creatures::HWY_NAMESPACE {
namespace single_lanes {
using Number = float;
}
namespace double_lanes {
using Number = double;
}
} // namespace lifebench::creatures::HWY_NAMESPACE

HWY_BEFORE_NAMESPACE();
namespace lifebench::creatures::HWY_NAMESPACE::LIFEBENCH_NUMBER_LANES {

namespace hn = lifebench::HWY_NAMESPACE::ops;
template <typename T> using TagOf = hn::CappedTag<T, 64 / sizeof(T)>;
template <typename T> constexpr std::size_t widthOf = hn::MaxLanes(TagOf<T>());

using Numbers = TagOf<Number>;
using Vector = hn::Vec<Numbers>;
using Mask = hn::Mask<Numbers>;

constexpr bool isSingle = std::is_same_v<Number, float>;
constexpr std::size_t width = widthOf<Number>;
constexpr unsigned everyLane = (1U << width) - 1;
using PerLane = std::array<Number, width>;

constexpr Number rounded(double value) {
    return static_cast<Number>(value);
}

HWY_INLINE Vector all(double value) {
    return hn::Set(Numbers(), rounded(value));
}

HWY_INLINE Vector load(const PerLane& values) {
    return hn::LoadU(Numbers(), values.data());
}

HWY_INLINE PerLane numbersOf(Vector vector) {
    PerLane values;
    hn::StoreU(vector, Numbers(), values.data());
    return values;
}

// Highway's masks are bytes with the lowest lanes first, which is one number on the processors that we support.
static_assert(std::endian::native == std::endian::little);

/// One bit for each lane.
HWY_INLINE unsigned bitsOf(Mask mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Numbers(), mask, bytes.data());
    // Reading more than was stored would stall the processor.
    std::conditional_t<(width > 8), std::uint16_t, std::uint8_t> bits = 0;
    std::memcpy(&bits, bytes.data(), sizeof bits);
    return bits;
}

HWY_INLINE Mask maskOf(std::uint64_t bits) {
    return hn::LoadMaskBits(Numbers(), std::bit_cast<std::array<std::uint8_t, 8>>(bits & everyLane).data());
}

/// A joint's place and velocity, or a change to them.
struct Motion {
    Vector x;
    Vector y;
    Vector vx;
    Vector vy;
};

HWY_INLINE Motion minus(const Motion& a, const Motion& b) {
    return {a.x - b.x, a.y - b.y, a.vx - b.vx, a.vy - b.vy};
}

/// One end of a rod in water, slowed. (ux, uy) is the rod's direction.
HWY_INLINE Motion dragged(const Motion& joint, Vector ux, Vector uy, Vector length, double timeStep) {
    const Vector scale = length / all(2) * all(timeStep) / all(jointMass);
    const Vector across = joint.vy * ux - joint.vx * uy;
    const Vector along = joint.vx * ux + joint.vy * uy;
    const Vector lostAcross = across * hn::Min(all(1), all(dragAcross) * scale * hn::Abs(across));
    const Vector lostAlong = along * hn::Min(all(1), all(dragAlong) * scale);
    return {joint.x, joint.y, joint.vx - (lostAlong * ux - lostAcross * uy),
            joint.vy - (lostAlong * uy + lostAcross * ux)};
}

/// The genes of one muscle of each body. Where a body lacks it, they are 0.
struct alignas(64) Spring {
    void take(std::size_t lane, const Muscle& muscle, const Genome& genome) {
        shortLength[lane] = rounded(muscle.shortLength);
        longLength[lane] = rounded(muscle.longLength);
        stiffness[lane] = rounded(muscle.stiffness);
        damping[lane] = rounded(dampingOf(muscle));
        start[lane] = rounded(muscle.start);
        duration[lane] = rounded(muscle.duration);
        target[lane] = rounded(genome.distanceBetween(muscle.a, muscle.b));
    }

    [[nodiscard]] HWY_INLINE Vector goalAt(Vector phase) const {
        const Vector since = phase - load(start) + hn::IfThenElseZero(phase < load(start), all(1));
        return hn::IfThenElse(since < load(duration), load(shortLength), load(longLength));
    }

    /// The energy that it would gain from this new target, if any.
    [[nodiscard]] HWY_INLINE Vector workTo(Vector next, Vector length) const {
        const Vector gain = (load(target) - next) * (length + length - load(target) - next);
        return load(stiffness) * all(0.5) * hn::Max(gain, all(0));
    }

    HWY_INLINE void aimAt(Vector next) { hn::StoreU(next, Numbers(), target.data()); }

    PerLane shortLength{};
    PerLane longLength{};
    PerLane stiffness{};
    PerLane damping{};
    PerLane start{};
    PerLane duration{};
    PerLane target{}; ///< The length that it pulls towards; at birth, the one that it was drawn with.
};

/// The joints and tallies of a batch.
struct alignas(64) Bodies {
    explicit Bodies(std::span<const Runner> runners) {
        PerLane periods;
        periods.fill(1);
        for (std::size_t lane = 0; lane < runners.size(); ++lane) {
            periods[lane] = rounded(runners[lane].genome->period);
            jointCount = std::max(jointCount, runners[lane].body.jointCount);
            broken ^= runners[lane].sound ? 1U << lane : 0;
        }
        period = load(periods);
        for (std::size_t joint = 0; joint < maxJoints; ++joint) {
            gather(joint, runners);
        }
    }

    [[nodiscard]] HWY_INLINE bool anySound() const { return broken != everyLane; }

    [[nodiscard]] HWY_INLINE Vector phaseAt(double seconds) const {
        const Vector cycles = all(seconds) / period;
        return cycles - hn::Floor(cycles);
    }

    /// A broken body goes on moving, which harms no other lane.
    HWY_INLINE void markBroken(std::size_t count) {
        for (std::size_t joint = 0; joint < count; ++joint) {
            const Motion& own = joints[joint];
            const Mask sound = hn::Le(own.vx * own.vx + own.vy * own.vy, all(brokenSpeed * brokenSpeed));
            broken |= bitsOf(hn::AndNot(sound, hasJoint[joint]));
        }
    }

    /// How far each body is above level ground.
    [[nodiscard]] HWY_INLINE Vector clearance() const {
        Vector lowest = joints[0].y;
        for (std::size_t joint = 1; joint < jointCount; ++joint) {
            lowest = hn::IfThenElse(hasJoint[joint], hn::Min(lowest, joints[joint].y), lowest);
        }
        return lowest - all(jointRadius);
    }

    HWY_INLINE void tallyFlight(Vector height, double timeStep) {
        const Mask flies = height > all(touchingGap);
        peak = hn::Max(peak, hn::IfThenElseZero(flies, height));
        // Floats count whole steps, since a sum of thousands of fractions would be off in its fifth digit.
        airTimeUnit = isSingle ? timeStep : 1;
        airTime = airTime + hn::IfThenElseZero(flies, all(isSingle ? 1 : timeStep));
    }

    void halt() {
        for (Motion& joint : joints) {
            joint.vx = joint.vy = all(0);
        }
        work = peak = airTime = all(0);
    }

    void report(std::span<Runner> runners) const {
        for (std::size_t joint = 0; joint < jointCount; ++joint) {
            const Motion& own = joints[joint];
            const std::array motion{numbersOf(own.x), numbersOf(own.y), numbersOf(own.vx), numbersOf(own.vy)};
            for (std::size_t lane = 0; lane < runners.size(); ++lane) {
                if (Body& body = runners[lane].body; joint < body.jointCount) {
                    body.x[joint] = motion[0][lane];
                    body.y[joint] = motion[1][lane];
                    body.vx[joint] = motion[2][lane];
                    body.vy[joint] = motion[3][lane];
                }
            }
        }
        const std::array tallies{numbersOf(work), numbersOf(peak), numbersOf(airTime)};
        for (std::size_t lane = 0; lane < runners.size(); ++lane) {
            runners[lane].sound = (broken >> lane & 1U) == 0;
            runners[lane].body.tally = {tallies[0][lane], tallies[1][lane], tallies[2][lane] * airTimeUnit};
        }
    }

    std::array<Motion, maxJoints> joints;
    std::array<Vector, maxJoints> friction;
    Vector period;
    Vector work = all(0);
    Vector peak = all(0);
    Vector airTime = all(0);
    std::array<Mask, maxJoints> hasJoint;
    double airTimeUnit = 1;      ///< In seconds.
    std::size_t jointCount = 0;  ///< The most that any of them has.
    unsigned broken = everyLane; ///< One bit for each lane. Spare lanes count as broken.

private:
    /// A joint that a body lacks is parked far from the ground and from all others.
    void gather(std::size_t joint, std::span<const Runner> runners) {
        std::array<PerLane, 5> values{};
        values[1].fill(rounded(1e4 * static_cast<double>(joint + 1)));
        unsigned present = 0;
        for (std::size_t lane = 0; lane < runners.size(); ++lane) {
            if (const Body& body = runners[lane].body; joint < body.jointCount) {
                values[0][lane] = rounded(body.x[joint]);
                values[1][lane] = rounded(body.y[joint]);
                values[2][lane] = rounded(body.vx[joint]);
                values[3][lane] = rounded(body.vy[joint]);
                values[4][lane] = rounded(runners[lane].genome->joints[joint].friction);
                present |= 1U << lane;
            }
        }
        joints[joint] = {load(values[0]), load(values[1]), load(values[2]), load(values[3])};
        friction[joint] = load(values[4]);
        hasJoint[joint] = maskOf(present);
    }
};

} // namespace lifebench::creatures::HWY_NAMESPACE::LIFEBENCH_NUMBER_LANES
HWY_AFTER_NAMESPACE();

#endif
