#pragma once

#include "core/models/particles/settings.h"
#include "core/models/particles/strips.h"

#include <cmath>
#include <limits>

namespace lifebench::particles {

/// Distances in a world that may wrap.
class Spacing {
public:
    explicit Spacing(const Settings& settings)
        : m_periodX(settings.wraps() ? settings.width : endless),
          m_periodY(settings.wraps() ? settings.height : endless) {}

    [[nodiscard]] float squared(float dx, float dy) const {
        const float x = std::min(std::abs(dx), m_periodX - std::abs(dx));
        const float y = std::min(std::abs(dy), m_periodY - std::abs(dy));
        return x * x + y * y;
    }

    static constexpr float endless = std::numeric_limits<float>::max();

private:
    float m_periodX;
    float m_periodY;
};

/// How many rows of strips suit the search for nearest neighbours.
int rowsForNearest(const Settings& settings, std::size_t count);

/// The distance from each particle of a block to the nearest other. There must be another.
BlockValues nearestDistances(const Settings& settings, const Strips& strips, Block block);

/// Positions by id, which go on for a block past the last with the first ones again.
struct Ring {
    std::vector<float> x;
    std::vector<float> y;
};

/// For each lane, the sum of the distances from the particle `first` + lane to each of `partners` + lane.
BlockValues summedDistances(const Settings& settings, const Ring& ring, std::size_t first,
                            std::span<const std::uint32_t> partners);

} // namespace lifebench::particles
