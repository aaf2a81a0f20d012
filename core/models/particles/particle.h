#pragma once

#include "core/run/simulation.h"

#include <array>
#include <cstdint>
#include <vector>

namespace lifebench::particles {

constexpr int maxCount = 2'000'000;
constexpr int maxSpecies = 32;
constexpr double longestLength = 1e6;

/// Not a rule of the model: it keeps the square of an uncapped speed finite in single precision.
constexpr float speedCeiling = 1e9F;

/// `Axes` is 2 in a plane and 3 in a box. All that is written over it is compiled for both.
template <std::size_t Axes> using Point = std::array<float, Axes>;

/// Positions are in pixels, velocities in pixels per unit of time. Saved runs hold these bytes.
template <std::size_t Axes> struct Particle {
    Point<Axes> position{};
    Point<Axes> velocity{};
    Point<Axes> travel{}; ///< Net movement since the last sample, counted across wrapping edges.
    std::uint32_t id = 0;
    std::uint32_t species = 0;
};

template <std::size_t Axes> using Particles = std::vector<Particle<Axes>>;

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

    float width = 0;
    float height = 0;
    float depth = 0; ///< 0 in a plane.
    bool wraps = false;
    bool isHeld = false;   ///< A hand is pushing.
    std::vector<Dot> dots; ///< By id.
};

} // namespace lifebench::particles
