#pragma once

#include "core/particles/neighborhood.h"

#include <optional>

namespace lifebench::particles {

/// A rule as the kernel reads it, with the divisions already done.
struct Coefficients {
    float strength = 0;
    float radiusSquared = 0;
    float slope = 0;      ///< How fast the force's shape falls with distance, per pixel.
    float peak = 0;       ///< Core law: the distance at which the rule is strongest.
    float inner = 0;      ///< Core law: the inner radius,
    float innerSlope = 0; ///< and one over it.
};

/// A table of species by species, the source's index first.
std::vector<Coefficients> coefficientsOf(const Settings& settings);

/// One summation of forces: on each of `moved`, from all of `sources`. Both are sorted into the same rows.
struct ForcePass {
    const Settings& settings;
    std::span<const Coefficients> coefficients;
    const Neighborhood& neighborhood;
    const Strips& moved;
    const Strips& sources;
    std::optional<SpeciesPair> onlyPair; ///< Set when each side holds a single species.
};

/// The most particles whose forces are summed side by side.
constexpr std::size_t blockSize = Strips::padding;

struct BlockForces {
    std::array<float, blockSize> x;
    std::array<float, blockSize> y;
};

/// Sums the forces on the slots from `begin`, all in `row`: as many as fit a vector, and none from `end` on.
/// Returns how many that was. Every instruction set gives the same bits.
std::size_t sumForces(const ForcePass& pass, int row, std::size_t begin, std::size_t end, BlockForces& forces);

} // namespace lifebench::particles
