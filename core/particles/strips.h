#pragma once

#include "core/particles/particle.h"

#include <algorithm>
#include <span>

namespace lifebench::particles {

/// Particles sorted into horizontal rows and, within a row, by narrow columns and then by id, so that
/// those near a point are a few contiguous runs of slots. The order follows from positions and ids alone.
class Strips {
public:
    /// The most slots that a vector load reads past the last particle.
    static constexpr std::size_t padding = 16;
    static constexpr std::int32_t columnCount = 1 << 22;

    /// Cuts the world into `rows` rows of equal height and sorts the particles into them.
    void sort(std::span<const Particle> particles, float width, float height, int rows);

    [[nodiscard]] std::size_t size() const { return m_keys.size(); }
    [[nodiscard]] int rowCount() const { return static_cast<int>(m_rowStarts.size()) - 1; }
    [[nodiscard]] std::size_t rowBegin(int row) const { return m_rowStarts[static_cast<std::size_t>(row)]; }
    [[nodiscard]] std::size_t rowEnd(int row) const { return rowBegin(row + 1); }
    [[nodiscard]] int rowOfSlot(std::size_t slot) const {
        return static_cast<int>(std::upper_bound(m_rowStarts.begin(), m_rowStarts.end(), slot) - m_rowStarts.begin()) -
               1;
    }

    [[nodiscard]] const float* x() const { return m_x.data(); }
    [[nodiscard]] const float* y() const { return m_y.data(); }
    [[nodiscard]] const std::uint8_t* species() const { return m_species.data(); }
    [[nodiscard]] std::int32_t column(std::size_t slot) const {
        return static_cast<std::int32_t>(m_keys[slot] >> columnShift);
    }

    /// Where the particle in this slot stands in the list that was sorted.
    [[nodiscard]] std::size_t origin(std::size_t slot) const { return m_keys[slot] & ((1U << indexBits) - 1); }

    /// The first slot of `row` at or to the right of `column`, which may lie outside the world.
    [[nodiscard]] std::size_t firstAtColumn(int row, std::int32_t column) const {
        if (column <= 0 || column >= columnCount || rowBegin(row) == rowEnd(row)) {
            return column <= 0 ? rowBegin(row) : rowEnd(row);
        }
        // Halving with a conditional move: std::lower_bound branches, and mispredicts half of them.
        const std::uint64_t wanted = static_cast<std::uint64_t>(column) << columnShift;
        std::size_t first = rowBegin(row);
        for (std::size_t length = rowEnd(row) - first; length > 1; length -= length / 2) {
            first += m_keys[first + length / 2 - 1] < wanted ? length / 2 : 0;
        }
        return first + (m_keys[first] < wanted ? 1 : 0);
    }

private:
    // A key holds column, id and origin, from the high bits down, so sorting keys is all there is to do.
    static constexpr unsigned indexBits = 21;
    static constexpr unsigned columnShift = 2 * indexBits;
    static_assert(maxCount <= 1U << indexBits);

    void distribute(std::span<const Particle> particles, float width, float height, int rows);

    std::vector<std::uint64_t> m_keys;
    std::vector<std::uint32_t> m_rowStarts{0};
    std::vector<std::uint32_t> m_cursors; ///< Scratch: the next slot of each row, for each share of the input.
    std::vector<float> m_x;
    std::vector<float> m_y;
    std::vector<std::uint8_t> m_species;
};

} // namespace lifebench::particles
