// Gathers where each body meets the terrain into lanes. Highway includes this file once for each instruction set.

#if defined(LIFEBENCH_STRICT_TERRAIN) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEBENCH_STRICT_TERRAIN
#undef LIFEBENCH_STRICT_TERRAIN
#else
#define LIFEBENCH_STRICT_TERRAIN
#endif

#include "core/models/creatures/mechanics/strict_contacts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::creatures::HWY_NAMESPACE::LIFEBENCH_NUMBER_LANES {

class TerrainContacts {
public:
    TerrainContacts(std::span<const Runner> runners, const Physics& physics) : m_physics(physics) {
        if (physics.terrain != nullptr) {
            m_runners.assign(runners.begin(), runners.end());
            m_slots.resize(maxJoints * maxJoints * Touches::most);
        }
    }

    /// Finds this step's contacts, and tallies the flight. A body that has a joint's centre in the ground is broken.
    void find(Bodies& bodies) {
        bodies.report(m_runners);
        PerLane heights{};
        for (std::size_t lane = 0; lane < m_runners.size(); ++lane) {
            const Runner& runner = m_runners[lane];
            if (!runner.sound) {
                continue;
            }
            const Surroundings around(*m_physics.terrain, runner.body, m_physics.timeStep);
            const double clearance = around.clearance();
            bodies.broken |= clearance > -jointRadius ? 0 : 1U << lane;
            bool touches = false;
            for (std::size_t joint = 0; joint < runner.body.jointCount; ++joint) {
                touches = note(around.ofJoint(joint), joint, joint, lane) || touches;
            }
            for (const Muscle& muscle : runner.genome->muscles) {
                const auto [a, b] = std::minmax(muscle.a, muscle.b);
                touches = note(around.ofRod(a, b), a, b, lane) || touches;
            }
            heights[lane] = touches ? 0 : rounded(clearance);
        }
        if (m_physics.keepsTally) {
            bodies.tallyFlight(load(heights), m_physics.timeStep);
        }
        collect(bodies);
    }

    HWY_INLINE void solve(Joints& joints) {
        for (TerrainContact& contact : m_contacts) {
            contact.solve(joints);
        }
    }

private:
    /// The touch with one number of one joint or rod, in each body.
    struct Slot {
        PerLane nx{};
        PerLane ny{};
        PerLane gap{};
        PerLane place{};
        unsigned lanes = 0;
    };

    /// Returns whether any of them is a touch already.
    bool note(const Touches& touches, std::size_t a, std::size_t b, std::size_t lane) {
        bool touching = false;
        for (std::size_t index = (a * maxJoints + b) * Touches::most; const Touch& touch : touches.all()) {
            Slot& slot = m_slots[index++];
            slot.nx[lane] = rounded(touch.normal.x);
            slot.ny[lane] = rounded(touch.normal.y);
            slot.gap[lane] = rounded(touch.gap);
            slot.place[lane] = rounded(touch.place);
            slot.lanes |= 1U << lane;
            m_parts |= std::uint64_t{1} << (a * maxJoints + b);
            touching = touching || touch.gap <= touchingGap;
        }
        return touching;
    }

    void collect(const Bodies& bodies) {
        m_contacts.clear();
        for (; m_parts != 0; m_parts &= m_parts - 1) {
            const auto part = static_cast<std::size_t>(std::countr_zero(m_parts));
            const std::size_t a = part / maxJoints;
            const std::size_t b = part % maxJoints;
            const Vector friction = (a == b ? bodies.friction[a] : all(rodFriction)) * all(m_physics.groundFactor);
            for (Slot& slot : std::span(m_slots).subspan(part * Touches::most, Touches::most)) {
                if (slot.lanes == 0) {
                    break;
                }
                const Mask lanes = maskOf(std::exchange(slot.lanes, 0));
                const Vector t = load(slot.place);
                const Vector share = hn::IfThenElseZero(lanes, all(1) / ((all(1) - t) * (all(1) - t) + t * t));
                const Push push{load(slot.nx), load(slot.ny), leastParting(load(slot.gap), m_physics.timeStep), share,
                                all(0)};
                m_contacts.push_back({push, t, friction, all(0), a, b});
            }
        }
    }

    Physics m_physics;
    std::vector<Runner> m_runners;
    std::vector<Slot> m_slots;
    std::uint64_t m_parts = 0; ///< One bit for each joint or rod that has a touch in any body.
    std::vector<TerrainContact> m_contacts;
};

} // namespace lifebench::creatures::HWY_NAMESPACE::LIFEBENCH_NUMBER_LANES
HWY_AFTER_NAMESPACE();

#endif
