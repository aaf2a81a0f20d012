// Strict physics. Forces change the velocities, contacts are solved on those, and only then does anything move.
// A muscle goes by the pair of joints that it links, so relatives share their rods and no lane has to pick its own.
// A rod or a contact that a lane lacks adds exactly nothing there, and all are taken in an order fixed by their joints.
// A batch pays for the rods and contacts of all its bodies, so twice the lanes give less than twice the speed.
// Highway includes this file once for each instruction set, in strict_single.cpp and in strict_double.cpp.

#if defined(LIFEBENCH_STRICT) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEBENCH_STRICT
#undef LIFEBENCH_STRICT
#else
#define LIFEBENCH_STRICT
#endif

#include "core/models/creatures/mechanics/strict_contacts-inl.h"
#include "core/models/creatures/mechanics/strict_terrain-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::creatures::HWY_NAMESPACE::LIFEBENCH_NUMBER_LANES {

constexpr int contactRounds = 2;

/// Two parts that would end a step this near are a contact, since another may push them together.
constexpr double innerMargin = 0.005;

struct alignas(64) Link {
    Spring spring;
    Mask present;
    std::size_t a;
    std::size_t b;
    unsigned others; ///< One bit for each joint that it could meet in any body.
};

/// A joint that is near a rod in some lanes.
struct Nearness {
    const Link* link;
    unsigned joint;
    unsigned lanes;
};

class StrictTeam final : public SimdBatch {
public:
    StrictTeam(std::span<const Runner> runners, const Physics& physics)
        : m_bodies(runners), m_terrain(runners, physics), m_physics(physics) {
        for (std::size_t a = 0; a < m_bodies.jointCount; ++a) {
            for (std::size_t b = a + 1; b < m_bodies.jointCount; ++b) {
                addLink(a, b, runners);
            }
            m_floor[a].friction = m_bodies.friction[a] * all(physics.groundFactor);
        }
        m_jointContacts.resize(maxMuscles);
        m_rodContacts.resize(m_links.size() * maxJoints);
    }

    void advance(StepSpan steps) override {
        const double h = m_physics.timeStep;
        for (int step = steps.first; m_bodies.anySound() && step < steps.end; ++step) {
            accelerate(m_bodies.phaseAt(step * h), steps.holdsMuscles ? 0 : m_physics.muscleSpeed * h);
            if (m_physics.terrain != nullptr) {
                meetTerrain();
            } else {
                meetFloor();
            }
            for (Motion& joint : joints()) {
                joint.x = joint.x + joint.vx * all(h);
                joint.y = joint.y + joint.vy * all(h);
            }
            m_bodies.markBroken(m_bodies.jointCount);
        }
    }

    void halt() override { m_bodies.halt(); }
    void report(std::span<Runner> runners) const override { m_bodies.report(runners); }

private:
    HWY_INLINE std::span<Motion> joints() { return {m_bodies.joints.data(), m_bodies.jointCount}; }

    void addLink(std::size_t a, std::size_t b, std::span<const Runner> runners) {
        Link link{{}, {}, a, b, 0};
        unsigned present = 0;
        for (std::size_t lane = 0; lane < runners.size(); ++lane) {
            if (const Muscle* muscle = runners[lane].genome->muscleBetween(a, b)) {
                link.spring.take(lane, *muscle, *runners[lane].genome);
                present |= 1U << lane;
                link.others |= ((1U << runners[lane].body.jointCount) - 1) & ~(1U << a | 1U << b);
            }
        }
        if (present != 0) {
            link.present = maskOf(present);
            m_links.push_back(link);
        }
    }

    /// A muscle's target moves towards its goal by `stride` at most, so no spring is loaded in no time.
    HWY_INLINE void accelerate(Vector phase, double stride) {
        const double h = m_physics.timeStep;
        Joints& own = m_bodies.joints;
        std::array<Vector, maxJoints> forceX;
        std::array<Vector, maxJoints> forceY;
        for (std::size_t joint = 0; joint < m_bodies.jointCount; ++joint) {
            forceX[joint] = hn::IfThenElseZero(m_bodies.hasJoint[joint], all(m_physics.gravityX * jointMass));
            forceY[joint] = hn::IfThenElseZero(m_bodies.hasJoint[joint], all(m_physics.gravityY * jointMass));
        }
        for (Link& link : m_links) {
            Spring& spring = link.spring;
            const Motion d = minus(own[link.b], own[link.a]);
            const Vector squared = d.x * d.x + d.y * d.y;
            const Vector perLength = inverseRoot(squared);
            const Vector length = squared * perLength;
            const Vector target =
                hn::Clamp(spring.goalAt(phase), load(spring.target) - all(stride), load(spring.target) + all(stride));
            if (m_physics.keepsTally) {
                m_bodies.work = m_bodies.work + spring.workTo(target, length);
            }
            spring.aimAt(target);
            const Vector stretching = (d.vx * d.x + d.vy * d.y) * perLength;
            const Vector pull =
                (load(spring.stiffness) * (length - target) + load(spring.damping) * stretching) * perLength;
            forceX[link.a] = forceX[link.a] + pull * d.x;
            forceY[link.a] = forceY[link.a] + pull * d.y;
            forceX[link.b] = forceX[link.b] - pull * d.x;
            forceY[link.b] = forceY[link.b] - pull * d.y;
            if (m_physics.hasDrag) {
                for (const std::size_t end : {link.a, link.b}) {
                    own[end] = dragged(own[end], d.x * perLength, d.y * perLength,
                                       hn::IfThenElseZero(link.present, length), h);
                }
            }
        }
        for (std::size_t joint = 0; joint < m_bodies.jointCount; ++joint) {
            kick(own[joint], all(h / jointMass), forceX[joint], forceY[joint]);
        }
    }

    HWY_INLINE void jostle(std::initializer_list<std::size_t> touching, Mask lanes) {
        for (const std::size_t each : touching) {
            m_jostled[each] |= bitsOf(lanes);
        }
    }

    HWY_INLINE void addJointContact(std::size_t joint, std::size_t other, Mask lanes) {
        const Motion d = minus(m_bodies.joints[joint], m_bodies.joints[other]);
        const Vector squared = d.x * d.x + d.y * d.y;
        const Vector perLength = inverseRoot(squared);
        m_jointContacts[m_jointContactCount++] = {
            {d.x * perLength, d.y * perLength,
             leastParting(squared * perLength - all(jointContact), m_physics.timeStep),
             hn::IfThenElseZero(lanes, all(0.5)), all(0)},
            &m_bodies.joints[joint],
            &m_bodies.joints[other]};
        jostle({joint, other}, lanes);
    }

    HWY_INLINE void addRodContact(std::size_t joint, const Link& link, Mask near) {
        const Motion d = minus(m_bodies.joints[link.b], m_bodies.joints[link.a]);
        const Motion p = minus(m_bodies.joints[joint], m_bodies.joints[link.a]);
        const Vector squared = d.x * d.x + d.y * d.y;
        const Vector along = p.x * d.x + p.y * d.y;
        // Beyond its ends, the rod's own joints are in the way.
        const Mask lanes = hn::And(near, hn::And(hn::Gt(along, all(0)), hn::Lt(along, squared)));
        const Vector t = hn::IfThenElseZero(lanes, along / squared);
        const Vector perLength = inverseRoot(squared);
        const Vector across = p.y * d.x - p.x * d.y;
        const Vector toSide = hn::IfThenElse(across < all(0), hn::Neg(perLength), perLength);
        const Vector share = all(1) / (all(1) + (all(1) - t) * (all(1) - t) + t * t);
        m_rodContacts[m_rodContactCount++] = {{hn::Neg(d.y) * toSide, d.x * toSide,
                                               leastParting(across * toSide - all(rodContact), m_physics.timeStep),
                                               hn::IfThenElseZero(lanes, share), all(0)},
                                              t,
                                              &m_bodies.joints[joint],
                                              &m_bodies.joints[link.a],
                                              &m_bodies.joints[link.b]};
        jostle({joint, link.a, link.b}, lanes);
    }

    /// Goes by where the joints would end the step, and needs only the squares of the distances between them.
    HWY_INLINE void findInnerContacts() {
        m_jointContactCount = m_rodContactCount = 0;
        m_jostled = {};
        const std::size_t count = m_physics.selfCollision ? m_bodies.jointCount : 0;
        std::array<Vector, maxJoints> x;
        std::array<Vector, maxJoints> y;
        std::array<std::array<Vector, maxJoints>, maxJoints> squared;
        std::uint64_t nearPairs = 0;
        for (std::size_t joint = 0; joint < count; ++joint) {
            const Motion& own = m_bodies.joints[joint];
            x[joint] = own.x + own.vx * all(m_physics.timeStep);
            y[joint] = own.y + own.vy * all(m_physics.timeStep);
            for (std::size_t other = 0; other < joint; ++other) {
                const Vector dx = x[joint] - x[other];
                const Vector dy = y[joint] - y[other];
                squared[joint][other] = squared[other][joint] = dx * dx + dy * dy;
                nearPairs |= std::uint64_t{bitsOf(areNear(squared[joint][other])) != 0} << (8 * joint + other);
            }
        }
        for (; nearPairs != 0; nearPairs &= nearPairs - 1) {
            const auto pair = static_cast<std::size_t>(std::countr_zero(nearPairs));
            addJointContact(pair / 8, pair % 8, areNear(squared[pair / 8][pair % 8]));
        }
        // They are listed first, since a branch on each could not be predicted.
        std::array<Nearness, maxMuscles * maxJoints> near;
        std::size_t nearCount = 0;
        for (const Link& link : std::span(m_links).first(count > 0 ? m_links.size() : 0)) {
            const Vector rod = squared[link.a][link.b];
            const Vector twice = rod + rod;
            const Vector reach = rod * all(0.5) + all(2 * (rodContact + innerMargin) * (rodContact + innerMargin));
            const Vector between = hn::IfThenElseZero(link.present, rod * rod);
            for (unsigned others = link.others; others != 0; others &= others - 1) {
                const auto joint = static_cast<std::size_t>(std::countr_zero(others));
                // By Heron's formula, the joint is within reach of the line; by Pythagoras's, between the ends.
                const Vector lean = squared[link.a][joint] - squared[link.b][joint];
                const Vector height = twice * (squared[link.a][joint] + squared[link.b][joint] - reach);
                const unsigned lanes = bitsOf(hn::And(hn::Lt(height, lean * lean), hn::Lt(lean * lean, between)));
                near[nearCount] = {&link, static_cast<unsigned>(joint), lanes};
                nearCount += lanes != 0 ? 1 : 0;
            }
        }
        for (const Nearness& each : std::span(near).first(nearCount)) {
            addRodContact(each.joint, *each.link, maskOf(each.lanes));
        }
    }

    static HWY_INLINE Mask areNear(Vector squared) {
        return hn::Lt(squared, all((jointContact + innerMargin) * (jointContact + innerMargin)));
    }

    HWY_INLINE void solveInnerContacts() {
        for (JointContact& contact : std::span(m_jointContacts).first(m_jointContactCount)) {
            contact.solve();
        }
        for (RodContact& contact : std::span(m_rodContacts).first(m_rodContactCount)) {
            contact.solve();
        }
    }

    HWY_INLINE void meetFloor() {
        const std::size_t count = m_physics.hasGround ? m_bodies.jointCount : 0;
        for (std::size_t joint = 0; joint < count; ++joint) {
            FloorContact& floor = m_floor[joint];
            floor = {leastParting(m_bodies.joints[joint].y - all(jointRadius), m_physics.timeStep), floor.friction,
                     all(0), all(0)};
            floor.solve(m_bodies.joints[joint], m_bodies.hasJoint[joint]);
        }
        if (m_physics.keepsTally) {
            m_bodies.tallyFlight(m_bodies.clearance(), m_physics.timeStep);
        }
        findInnerContacts();
        for (int round = 0; round < contactRounds && m_jointContactCount + m_rodContactCount > 0; ++round) {
            solveInnerContacts();
            for (std::size_t joint = 0; joint < count; ++joint) {
                m_floor[joint].solve(m_bodies.joints[joint], maskOf(m_jostled[joint]));
            }
        }
    }

    void meetTerrain() {
        m_terrain.find(m_bodies);
        m_terrain.solve(m_bodies.joints);
        findInnerContacts();
        for (int round = 0; round < contactRounds; ++round) {
            solveInnerContacts();
            m_terrain.solve(m_bodies.joints);
        }
    }

    Bodies m_bodies;
    std::array<FloorContact, maxJoints> m_floor;
    TerrainContacts m_terrain;
    std::vector<Link> m_links;
    // Both have room for all that there could be.
    std::vector<JointContact> m_jointContacts;
    std::vector<RodContact> m_rodContacts;
    std::size_t m_jointContactCount = 0;
    std::size_t m_rodContactCount = 0;
    std::array<unsigned, maxJoints> m_jostled{}; ///< The lanes in which each joint has a part in an inner contact.
    Physics m_physics;
};

} // namespace lifebench::creatures::HWY_NAMESPACE::LIFEBENCH_NUMBER_LANES
HWY_AFTER_NAMESPACE();

#endif
