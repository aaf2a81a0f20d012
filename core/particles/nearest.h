#pragma once

#include "core/particles/settings.h"
#include "core/particles/strips.h"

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

/// Finds each particle's nearest neighbour, by searching outwards through thin strips.
class NearestFinder {
public:
    NearestFinder(std::span<const Particle> particles, const Settings& settings);

    [[nodiscard]] const Strips& strips() const { return m_strips; }

    /// 0 for a particle that is alone.
    [[nodiscard]] double distanceToNearest(int row, std::size_t slot) const;

private:
    /// Lowers `best`, a squared distance, with the particles of `row` on both sides of the slot `start`.
    void searchRow(int row, std::size_t start, std::size_t self, float& best) const;

    const Settings& m_settings;
    Spacing m_spacing;
    Strips m_strips;
};

} // namespace lifebench::particles
