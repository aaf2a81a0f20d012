#pragma once

#include "core/models/creatures/mechanics/simd_batch.h"

#include <cmath>

namespace lifebench::testing {

/// One body, moved a step at a time.
class LoneBody {
public:
    LoneBody(const creatures::Genome& genome, const creatures::Body& body, const creatures::Physics& physics)
        : m_runner{{{body, &genome}}}, m_team(creatures::SimdBatch::of(m_runner, physics)) {}

    /// Returns whether it is still sound.
    bool advance(int steps = 1, bool holdsMuscles = false) {
        m_team->advance({m_step, m_step + steps, holdsMuscles});
        m_step += steps;
        m_team->report(m_runner);
        return m_runner.front().sound;
    }

    [[nodiscard]] const creatures::Body& body() const { return m_runner.front().body; }

private:
    std::array<creatures::Runner, 1> m_runner;
    std::unique_ptr<creatures::SimdBatch> m_team;
    int m_step = 0;
};

/// Of motion and of height.
inline double mechanicalEnergy(const creatures::Body& body, double gravity) {
    double energy = 0;
    for (std::size_t i = 0; i < body.jointCount; ++i) {
        energy +=
            creatures::jointMass * ((body.vx[i] * body.vx[i] + body.vy[i] * body.vy[i]) / 2 + gravity * body.y[i]);
    }
    return energy;
}

inline double lengthOf(const creatures::Muscle& muscle, const creatures::Body& body) {
    return std::hypot(body.x[muscle.a] - body.x[muscle.b], body.y[muscle.a] - body.y[muscle.b]);
}

/// With that of springs that are held at the lengths they were drawn with.
inline double heldEnergy(const creatures::Body& body, const creatures::Genome& genome, double gravity) {
    double energy = mechanicalEnergy(body, gravity);
    for (const creatures::Muscle& muscle : genome.muscles) {
        const double stretch = lengthOf(muscle, body) - genome.distanceBetween(muscle.a, muscle.b);
        energy += muscle.stiffness * stretch * stretch / 2;
    }
    return energy;
}

/// Low and wide, and its muscles never change.
inline creatures::Genome rigidTriangle(double friction) {
    return {1,
            {{0, 0, friction}, {0.8, 0, friction}, {0.4, 0.3, friction}},
            {{0, 1, 0.8, 0.8, 600, 0, 0.5}, {0, 2, 0.5, 0.5, 600, 0, 0.5}, {1, 2, 0.5, 0.5, 600, 0, 0.5}}};
}

} // namespace lifebench::testing
