#pragma once

#include "core/models/creatures/mechanics/terrain.h"

namespace lifebench::creatures {

/// A place where a joint or a rod touches the terrain, or may within a step.
struct Touch {
    Point normal;     ///< Away from the ground.
    double gap = 0;   ///< Negative if they overlap.
    double place = 0; ///< Along a rod, from 0 to 1.
};

/// The few nearest.
class Touches {
public:
    static constexpr std::size_t most = 3;

    void add(const Touch& touch);
    [[nodiscard]] std::span<const Touch> all() const { return std::span(m_touches).first(m_count); }

private:
    std::array<Touch, most> m_touches;
    std::size_t m_count = 0;
};

/// The terrain that one body can reach in one step. Each body is somewhere else, so this is not done in lanes.
class Surroundings {
public:
    Surroundings(const Terrain& terrain, const Body& body, double timeStep);

    /// It follows the joint's whole way through the step, so that it can pass through nothing, however fast.
    [[nodiscard]] Touches ofJoint(std::size_t joint) const;

    /// While its joints are outside the ground, a rod can meet only a crest.
    [[nodiscard]] Touches ofRod(std::size_t a, std::size_t b) const;

    /// How far the lowest joint is above the ground beneath it. Below minus the radius, its centre is inside.
    [[nodiscard]] double clearance() const;

private:
    [[nodiscard]] Point placeOf(std::size_t joint) const { return {m_body.x[joint], m_body.y[joint]}; }
    [[nodiscard]] Point moveOf(std::size_t joint) const {
        return Point{m_body.vx[joint], m_body.vy[joint]} * m_timeStep;
    }

    const Body& m_body;
    double m_timeStep;
    double m_reach = 0; ///< The furthest that anything moves in this step, and a margin.
    std::span<const Terrain::Stretch> m_stretches;
    double m_highest;
};

} // namespace lifebench::creatures
