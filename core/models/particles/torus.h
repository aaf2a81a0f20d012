#pragma once

#include "core/models/particles/settings.h"

#include <QPointF>

#include <algorithm>
#include <cmath>

namespace lifebench::particles {

inline double lengthOf(QPointF offset) {
    return std::sqrt(QPointF::dotProduct(offset, offset));
}

/// Places and offsets in a world that may wrap. Its remainders are exact, so the same in every maths library.
class Torus {
public:
    Torus(double width, double height, bool wraps) : m_width(width), m_height(height), m_wraps(wraps) {}
    explicit Torus(const Settings& settings) : Torus(settings.width, settings.height, settings.wraps()) {}

    /// The short way between two places in the world.
    [[nodiscard]] QPointF offset(QPointF from, QPointF to) const {
        const auto shortest = [this](double way, double size) {
            return m_wraps && 2 * std::abs(way) > size ? way - std::copysign(size, way) : way;
        };
        return {shortest(to.x() - from.x(), m_width), shortest(to.y() - from.y(), m_height)};
    }

    /// The same place on a torus; otherwise the nearest one within the walls.
    [[nodiscard]] QPointF inside(QPointF place) const {
        const auto bring = [this](double position, double size) {
            const double turned = m_wraps ? std::fmod(position, size) : position;
            return std::clamp(m_wraps && turned < 0 ? turned + size : turned, 0.0, size);
        };
        return {bring(place.x(), m_width), bring(place.y(), m_height)};
    }

private:
    double m_width;
    double m_height;
    bool m_wraps;
};

} // namespace lifebench::particles
