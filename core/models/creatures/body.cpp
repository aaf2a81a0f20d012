// A body has at most eight joints, so a joint or a rod is tested against all of them at once, in a vector or
// two, with no square root or division. Only a contact that is found gets the scalar correction.

#include "core/models/creatures/contacts.h"

#include <bit>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/models/creatures/body.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifebench::creatures::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, maxJoints>;
using Vector = hn::Vec<Doubles>;

HWY_INLINE Vector all(double value) {
    return hn::Set(Doubles(), value);
}

HWY_INLINE Vector load(const Body::PerJoint& values, std::size_t first) {
    return hn::Load(Doubles(), &values[first]);
}

HWY_INLINE void store(Vector vector, Body::PerJoint& values, std::size_t first) {
    hn::Store(vector, Doubles(), &values[first]);
}

/// 1 in the place of this joint, and 0 elsewhere.
HWY_INLINE Vector only(std::size_t joint, std::size_t first) {
    static constexpr std::array<double, 2 * maxJoints> window{0, 0, 0, 0, 0, 0, 0, 0, 1};
    return hn::LoadU(Doubles(), &window[maxJoints + first - joint]);
}

/// Changes go in as whole vectors, because loading a vector just after storing single numbers into it stalls.
HWY_INLINE void addTo(Body::PerJoint& values, std::size_t first, Vector shares, double amount) {
    store(hn::Add(load(values, first), hn::Mul(shares, all(amount))), values, first);
}

/// One bit for each joint, from the mask of the joints that start at `first`.
HWY_INLINE unsigned bitsOf(hn::Mask<Doubles> mask, std::size_t first) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Doubles(), mask, bytes.data());
    return unsigned{bytes[0]} << first;
}

/// The joints after `joint`.
constexpr unsigned after(std::size_t joint) {
    return ~0U << (joint + 1);
}

HWY_INLINE std::size_t firstOf(unsigned joints) {
    return static_cast<std::size_t>(std::countr_zero(joints));
}

class Integrator {
public:
    Integrator(const Body& body, const Genome& genome, const Physics& physics)
        : m_body(body), m_genome(genome), m_physics(physics), m_everyJoint((1U << body.jointCount) - 1) {
        for (std::size_t index = 0; const Muscle& muscle : genome.muscles) {
            m_muscleDamping[index++] = dampingOf(muscle);
        }
        for (std::size_t index = 0; const Joint& joint : genome.joints) {
            m_friction[index] = joint.friction;
            m_gripLoss[index++] = gripLossOf(joint, physics);
        }
    }

    [[nodiscard]] const Body& body() const { return m_body; }

    HWY_INLINE bool step(double phase) {
        alignas(64) Body::PerJoint forceX{};
        alignas(64) Body::PerJoint forceY{};
        pull(phase, forceX, forceY);
        move(forceX, forceY);
        collide();
        if (m_physics.hasGround) {
            meetGround();
        }
        return isSound();
    }

private:
    /// How far the vectors must reach. Where one holds every joint it is a constant, and the loops vanish.
    [[nodiscard]] HWY_INLINE std::size_t extent() const {
        return hn::Lanes(Doubles()) == maxJoints ? maxJoints : m_body.jointCount;
    }

    HWY_INLINE void pull(double phase, Body::PerJoint& forceX, Body::PerJoint& forceY) {
        Body& b = m_body;
        for (std::size_t index = 0; const Muscle& muscle : m_genome.muscles) {
            const double dx = b.x[muscle.b] - b.x[muscle.a];
            const double dy = b.y[muscle.b] - b.y[muscle.a];
            const double length = std::sqrt(dx * dx + dy * dy);
            const double perLength = 1 / std::max(length, 1e-9);
            const double ux = dx * perLength;
            const double uy = dy * perLength;
            const double target =
                std::array{muscle.longLength, muscle.shortLength}[muscle.isContractedAt(phase) ? 1 : 0];
            const double stretching = (b.vx[muscle.b] - b.vx[muscle.a]) * ux + (b.vy[muscle.b] - b.vy[muscle.a]) * uy;
            const double tension = muscle.stiffness * (length - target) + m_muscleDamping[index++] * stretching;
            for (std::size_t first = 0; first < extent(); first += hn::Lanes(Doubles())) {
                const Vector ends = hn::Sub(only(muscle.a, first), only(muscle.b, first));
                addTo(forceX, first, ends, tension * ux);
                addTo(forceY, first, ends, tension * uy);
            }
            if (m_physics.hasDrag) {
                applyDrag(b, muscle.a, ux, uy, length, m_physics.timeStep);
                applyDrag(b, muscle.b, ux, uy, length, m_physics.timeStep);
            }
        }
    }

    HWY_INLINE void moveAlong(Body::PerJoint& positions, Body::PerJoint& velocities, const Body::PerJoint& forces,
                              double gravity, std::size_t first) const {
        const Vector h = all(m_physics.timeStep);
        const Vector acceleration = hn::Add(hn::Mul(load(forces, first), all(1 / jointMass)), all(gravity));
        const Vector velocity = hn::Mul(hn::Add(load(velocities, first), hn::Mul(acceleration, h)),
                                        all(1 - m_physics.damping * m_physics.timeStep));
        store(velocity, velocities, first);
        store(hn::Add(load(positions, first), hn::Mul(velocity, h)), positions, first);
    }

    /// Spare places move too. Nothing reads them: every test is masked to the real joints.
    HWY_INLINE void move(const Body::PerJoint& forceX, const Body::PerJoint& forceY) {
        for (std::size_t first = 0; first < extent(); first += hn::Lanes(Doubles())) {
            moveAlong(m_body.x, m_body.vx, forceX, m_physics.gravityX, first);
            moveAlong(m_body.y, m_body.vy, forceY, m_physics.gravityY, first);
        }
    }

    [[nodiscard]] HWY_INLINE unsigned jointsTouching(std::size_t joint) const {
        unsigned touching = 0;
        for (std::size_t first = 0; first < extent(); first += hn::Lanes(Doubles())) {
            const Vector dx = hn::Sub(load(m_body.x, first), all(m_body.x[joint]));
            const Vector dy = hn::Sub(load(m_body.y, first), all(m_body.y[joint]));
            const Vector squared = hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy));
            touching |=
                bitsOf(hn::And(hn::Lt(squared, all(jointContact * jointContact)), hn::Gt(squared, all(1e-18))), first);
        }
        return touching & m_everyJoint;
    }

    HWY_INLINE bool collideJoints() {
        unsigned anyTouching = 0;
        for (std::size_t i = 0; i + 1 < m_body.jointCount; ++i) {
            anyTouching |= jointsTouching(i);
        }
        bool corrected = false;
        for (std::size_t i = 0; anyTouching != 0 && i + 1 < m_body.jointCount; ++i) {
            // Each correction moves joint i, so the later ones are tested afresh.
            for (unsigned hits = jointsTouching(i) & after(i); hits != 0;) {
                const std::size_t j = firstOf(hits);
                separateJoints(m_body, i, j);
                corrected = true;
                hits = jointsTouching(i) & after(j);
            }
        }
        return corrected;
    }

    /// Where the joints stand in relation to a rod, one bit each.
    struct Bearings {
        unsigned beside = 0; ///< Between its ends.
        unsigned left = 0;
        unsigned near = 0; ///< Within contact of its line.
        unsigned offLine = 0;
    };

    [[nodiscard]] HWY_INLINE Bearings bearingsFrom(const Muscle& rod) const {
        const double dx = m_body.x[rod.b] - m_body.x[rod.a];
        const double dy = m_body.y[rod.b] - m_body.y[rod.a];
        const double lengthSquared = dx * dx + dy * dy;
        Bearings bearings;
        for (std::size_t first = 0; first < extent() && lengthSquared > 0; first += hn::Lanes(Doubles())) {
            const Vector px = hn::Sub(load(m_body.x, first), all(m_body.x[rod.a]));
            const Vector py = hn::Sub(load(m_body.y, first), all(m_body.y[rod.a]));
            // Both carry a factor of the rod's length.
            const Vector along = hn::Add(hn::Mul(px, all(dx)), hn::Mul(py, all(dy)));
            const Vector across = hn::Sub(hn::Mul(py, all(dx)), hn::Mul(px, all(dy)));
            const Vector acrossSquared = hn::Mul(across, across);
            bearings.beside |= bitsOf(hn::And(hn::Ge(along, all(0)), hn::Le(along, all(lengthSquared))), first);
            bearings.left |= bitsOf(hn::Ge(across, all(0)), first);
            bearings.near |= bitsOf(hn::Lt(acrossSquared, all(rodContact * rodContact * lengthSquared)), first);
            bearings.offLine |= bitsOf(hn::Ge(acrossSquared, all(1e-18 * lengthSquared)), first);
        }
        return bearings;
    }

    HWY_INLINE void shareOut(const Muscle& rod, std::size_t joint, const RodCorrection& change) {
        for (std::size_t first = 0; first < extent(); first += hn::Lanes(Doubles())) {
            const Vector ends =
                hn::Add(hn::Mul(only(rod.a, first), all(1 - change.t)), hn::Mul(only(rod.b, first), all(change.t)));
            const Vector shares = hn::Sub(only(joint, first), ends);
            addTo(m_body.x, first, shares, change.x);
            addTo(m_body.y, first, shares, change.y);
            addTo(m_body.vx, first, shares, change.vx);
            addTo(m_body.vy, first, shares, change.vy);
        }
    }

    HWY_INLINE bool collideRod(const Muscle& rod, Body::Sides& sides) {
        bool corrected = false;
        for (unsigned waiting = m_everyJoint & ~(1U << rod.a | 1U << rod.b); waiting != 0;) {
            const Bearings now = bearingsFrom(rod);
            const unsigned wrongSide = sides.known & (sides.left ^ now.left);
            const unsigned hits = waiting & now.beside & (now.near | wrongSide);
            // A correction moves the rod, so these bearings hold only up to the first hit.
            const unsigned settled = waiting & (hits ^ (hits - 1));
            const unsigned learning = settled & ((now.beside & ~sides.known) | (~now.beside & now.offLine));
            sides.left = (sides.left & ~learning) | (now.left & learning);
            sides.known |= learning;
            if (hits == 0) {
                break;
            }
            const std::size_t joint = firstOf(hits);
            shareOut(rod, joint, rodCorrection(m_body, rod, joint, (sides.left >> joint & 1U) * 2.0 - 1));
            corrected = true;
            waiting &= after(joint);
        }
        return corrected;
    }

    /// Two passes over the joints and then each rod. The second stops once it comes round to tests that have already
    /// seen the body as it is, since they would find nothing again.
    HWY_INLINE void collide() {
        const std::size_t tests = m_genome.muscles.size() + 1;
        std::size_t end = tests;
        for (std::size_t done = 0, test = 0; done < end; ++done, test = test + 1 == tests ? 0 : test + 1) {
            if (test == 0 ? collideJoints() : collideRod(m_genome.muscles[test - 1], m_body.sides[test - 1])) {
                end = std::min(2 * tests, done + 1 + tests);
            }
        }
    }

    HWY_INLINE void meetGround() {
        for (std::size_t first = 0; first < extent(); first += hn::Lanes(Doubles())) {
            const Vector y = load(m_body.y, first);
            const Vector vx = load(m_body.vx, first);
            const Vector vy = load(m_body.vy, first);
            const auto below = hn::Lt(y, all(jointRadius));
            const auto landing = hn::And(below, hn::Lt(vy, all(0)));
            const Vector loss = hn::Mul(all(m_physics.groundFactor),
                                        hn::Sub(load(m_gripLoss, first), hn::Mul(load(m_friction, first), vy)));
            const Vector braked = hn::IfThenZeroElse(hn::Le(hn::Abs(vx), loss), hn::Sub(vx, hn::CopySign(loss, vx)));
            store(hn::IfThenElse(below, all(jointRadius), y), m_body.y, first);
            store(hn::IfThenElse(landing, braked, vx), m_body.vx, first);
            store(hn::IfThenZeroElse(landing, vy), m_body.vy, first);
        }
    }

    [[nodiscard]] HWY_INLINE bool isSound() const {
        unsigned sound = 0;
        for (std::size_t first = 0; first < extent(); first += hn::Lanes(Doubles())) {
            const Vector vx = load(m_body.vx, first);
            const Vector vy = load(m_body.vy, first);
            sound |= bitsOf(hn::Le(hn::Add(hn::Mul(vx, vx), hn::Mul(vy, vy)), all(brokenSpeed * brokenSpeed)), first);
        }
        return (sound & m_everyJoint) == m_everyJoint;
    }

    Body m_body;
    alignas(64) Body::PerJoint m_friction{};
    Body::PerJoint m_gripLoss{};
    std::array<double, maxMuscles> m_muscleDamping{};
    const Genome& m_genome;
    Physics m_physics;
    unsigned m_everyJoint;
};

bool advanceBody(Body& body, const Genome& genome, const Physics& physics, StepSpan steps) {
    Integrator integrator(body, genome, physics);
    bool sound = true;
    for (int step = steps.first; sound && step < steps.end; ++step) {
        sound = integrator.step(steps.holdsPhase ? 0 : phaseAt(step, physics.timeStep, genome.period));
    }
    body = integrator.body();
    return sound;
}

} // namespace
} // namespace lifebench::creatures::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebench::creatures {

HWY_EXPORT(advanceBody);

bool advance(Body& body, const Genome& genome, const Physics& physics, StepSpan steps) {
    return HWY_DYNAMIC_DISPATCH(advanceBody)(body, genome, physics, steps);
}

Body::Body(const Genome& genome, double lift) : jointCount(genome.joints.size()) {
    double sumX = 0;
    double lowest = positionRange.high;
    for (const Joint& joint : genome.joints) {
        sumX += joint.x;
        lowest = std::min(lowest, joint.y);
    }
    for (std::size_t index = 0; index < jointCount; ++index) {
        x[index] = genome.joints[index].x - sumX / static_cast<double>(jointCount);
        y[index] = genome.joints[index].y - lowest + jointRadius + lift;
    }
}

double Body::meanX() const {
    return std::accumulate(x.begin(), x.begin() + static_cast<std::ptrdiff_t>(jointCount), 0.0) /
           static_cast<double>(jointCount);
}

} // namespace lifebench::creatures
#endif
