#pragma once

#include "core/forces/particle.h"
#include "core/forces/torus.h"
#include "core/run/simulation.h"

namespace lifebench::particles {

// The model speaks the kernel's language.
using namespace forces;

/// The columns of the population table, in order. Only a box has the last two.
enum PopulationColumn : std::uint8_t {
    IdColumn,
    SpeciesColumn,
    XColumn,
    YColumn,
    VxColumn,
    VyColumn,
    ZColumn,
    VzColumn
};
constexpr std::array<std::size_t, 3> positionColumns{XColumn, YColumn, ZColumn};
constexpr std::array<std::size_t, 3> velocityColumns{VxColumn, VyColumn, VzColumn};

/// A copy in which each particle stands at its id.
template <std::size_t Axes> Particles<Axes> sortedById(const Particles<Axes>& particles) {
    Particles<Axes> sorted(particles.size());
    for (const Particle<Axes>& particle : particles) {
        sorted[particle.id] = particle;
    }
    return sorted;
}

struct ParticleFrame : Frame {
    struct Dot {
        float x;
        float y;
        float z;
        std::uint32_t species;
        float speed; ///< In pixels a step.
    };

    [[nodiscard]] Torus torus() const { return {{width, height, depth}, wraps}; }

    float width = 0;
    float height = 0;
    float depth = 0; ///< 0 in a plane.
    bool wraps = false;
    bool isHeld = false;   ///< A hand is pushing.
    std::vector<Dot> dots; ///< By id.
};

} // namespace lifebench::particles
