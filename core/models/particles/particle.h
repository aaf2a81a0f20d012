#pragma once

#include "core/run/simulation.h"

#include <cstdint>
#include <vector>

namespace lifebench::particles {

constexpr int maxCount = 2'000'000;
constexpr int maxSpecies = 32;
constexpr double longestLength = 1e6;

/// Not a rule of the model: it keeps the square of an uncapped speed finite in single precision.
constexpr float speedCeiling = 1e9F;

/// Positions are in pixels, velocities in pixels per unit of time.
struct Particle {
    float x = 0;
    float y = 0;
    float vx = 0;
    float vy = 0;
    float travelX = 0; ///< Net movement since the last sample, counted across wrapping edges.
    float travelY = 0;
    std::uint32_t id = 0;
    std::uint32_t species = 0;
};

/// The columns of the population table, in order.
enum PopulationColumn : std::uint8_t { IdColumn, SpeciesColumn, XColumn, YColumn, VxColumn, VyColumn };

/// A copy in which each particle stands at its id.
inline std::vector<Particle> sortedById(const std::vector<Particle>& particles) {
    std::vector<Particle> sorted(particles.size());
    for (const Particle& particle : particles) {
        sorted[particle.id] = particle;
    }
    return sorted;
}

struct ParticleFrame : Frame {
    struct Dot {
        float x;
        float y;
        std::uint32_t species;
        float speed; ///< In pixels a step.
    };

    float width = 0;
    float height = 0;
    bool wraps = false;
    bool isHeld = false;   ///< A hand is pushing.
    std::vector<Dot> dots; ///< By id.
};

} // namespace lifebench::particles
