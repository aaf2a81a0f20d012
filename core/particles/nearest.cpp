#include "core/particles/nearest.h"

namespace lifebench::particles {

NearestFinder::NearestFinder(std::span<const Particle> particles, const Settings& settings)
    : m_settings(settings), m_spacing(settings) {
    // Rows of three mean spacings: most particles then find their neighbour in their own row.
    const auto count = static_cast<double>(particles.size());
    const double rows = std::min(std::sqrt(count * settings.height / settings.width) / 3, count);
    m_strips.sort(particles, settings.width, settings.height, std::max(1, static_cast<int>(rows)));
}

double NearestFinder::distanceToNearest(int row, std::size_t slot) const {
    if (m_strips.size() < 2) {
        return 0;
    }
    float best = Spacing::endless;
    searchRow(row, slot, slot, best);

    const int rows = m_strips.rowCount();
    const double rowHeight = static_cast<double>(m_settings.height) / rows;
    const double belowTop = m_strips.y()[slot] - row * rowHeight;
    for (int away = 1; away < rows; ++away) {
        const double gapUp = belowTop + (away - 1) * rowHeight;
        const double gapDown = away * rowHeight - belowTop;
        if (std::min(gapUp * gapUp, gapDown * gapDown) >= best) {
            break;
        }
        for (const auto& [other, gap] : {std::pair(row - away, gapUp), std::pair(row + away, gapDown)}) {
            if (gap * gap < best && (m_settings.wraps() || (other >= 0 && other < rows))) {
                const int wrapped = (other + rows) % rows;
                searchRow(wrapped, m_strips.firstAtColumn(wrapped, m_strips.column(slot)), slot, best);
            }
        }
    }
    return std::sqrt(static_cast<double>(best));
}

void NearestFinder::searchRow(int row, std::size_t start, std::size_t self, float& best) const {
    const float x = m_strips.x()[self];
    const float y = m_strips.y()[self];
    // Within one column the order is by id, so x can step back by a column's width.
    const float slack = 2 * m_settings.width / Strips::columnCount;
    const auto keepsGoing = [&](std::size_t slot, float ahead) {
        const float gap = std::max(ahead - slack, 0.0F);
        if (gap * gap >= best) {
            return false;
        }
        if (slot != self) {
            best = std::min(best, m_spacing.squared(m_strips.x()[slot] - x, m_strips.y()[slot] - y));
        }
        return true;
    };
    const auto walkRight = [&](std::size_t slot, std::size_t limit, float shift) {
        while (slot < limit && keepsGoing(slot, m_strips.x()[slot] - (x - shift))) {
            ++slot;
        }
        return slot == limit;
    };
    const auto walkLeft = [&](std::size_t slot, std::size_t limit, float shift) {
        while (slot > limit && keepsGoing(slot - 1, x - (m_strips.x()[slot - 1] - shift))) {
            --slot;
        }
        return slot == limit;
    };
    const std::size_t begin = m_strips.rowBegin(row);
    const std::size_t end = m_strips.rowEnd(row);
    if (walkRight(start, end, 0) && m_settings.wraps()) {
        walkRight(begin, start, m_settings.width);
    }
    if (walkLeft(start, begin, 0) && m_settings.wraps()) {
        walkLeft(end, start, m_settings.width);
    }
}

} // namespace lifebench::particles
