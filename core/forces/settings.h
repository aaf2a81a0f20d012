#pragma once

#include "core/forces/particle.h"

#include <array>
#include <cstdint>
#include <vector>

namespace lifebench::forces {

// These follow the order of the choices in the parameter table.
enum class Law : std::uint8_t { Linear, Exponential, Core, Constant, SoftCore, SoftCoreFlat };
enum class Boundary : std::uint8_t { Bounce, Wrap, Clamp };
enum class Update : std::uint8_t { Together, ByPair };

/// In the soft-core laws, the length in pixels that keeps the repulsion finite at no distance.
constexpr float coreSoftening = 2;

/// How one species is moved by another.
struct PairRule {
    float strength = 0;
    float radius = 0;
    float innerRadius = 0; ///< Never more than the radius.
};

struct SpeciesPair {
    std::uint32_t moved = 0;
    std::uint32_t source = 0;
};

/// All that a step reads.
struct Settings {
    [[nodiscard]] const PairRule& rule(SpeciesPair pair) const { return rules[pair.moved * species + pair.source]; }
    [[nodiscard]] bool wraps() const { return boundary == Boundary::Wrap; }
    [[nodiscard]] std::size_t axes() const { return depth > 0 ? 3 : 2; }
    [[nodiscard]] float size(std::size_t axis) const { return std::array{width, height, depth}[axis]; }
    /// Or the area of a plane.
    [[nodiscard]] double volume() const { return double{width} * height * (depth > 0 ? depth : 1); }
    [[nodiscard]] double diagonal() const;

    std::uint32_t species;
    float width;
    float height;
    float depth; ///< 0 in a plane.
    Law law;
    Boundary boundary;
    Update update;
    float decay;
    float minDistance;
    float forceScale;
    float friction;
    float maxSpeed;
    float dt;
    float centerPull;
    float wallMargin; ///< 0 if there are no walls.
    float wallPush;
    float noise;
    int sampleInterval;
    bool radiiDiffer;
    float largestRadius = 0;
    std::vector<PairRule> rules{};
    std::vector<SpeciesPair> passes{}; ///< The order of a by-pair update.
    std::vector<float> masses{};       ///< By species. Empty if all are 1.
};

/// The force on the moved species at this distance; positive attracts. For plots: the step has its own form.
double forceAt(const Settings& settings, SpeciesPair pair, double distance);

/// The side of a square or cube that has this area or volume.
double sideOf(double volume, std::size_t axes);

} // namespace lifebench::forces
