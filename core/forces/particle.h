#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace lifebench::forces {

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

} // namespace lifebench::forces
