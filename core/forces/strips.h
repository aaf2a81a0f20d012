#pragma once

#include "core/forces/particle.h"
#include "core/forces/settings.h"

#include <algorithm>
#include <array>
#include <span>

namespace lifebench::forces {

/// The most particles that are worked on side by side, whatever the width of the processor's vectors.
constexpr std::size_t blockSize = 16;

using BlockValues = std::array<float, blockSize>;

/// The kernels find one over a distance only as this multiple of it, which saves them two multiplications.
constexpr double inverseScale = 5.7332464;

/// Neighbouring slots of one row. Each row is cut into blocks from its start.
struct Block {
    int row;
    std::size_t begin;
    std::size_t count;
};

/// How a world is cut into rows that run along x. They are numbered layer by layer.
struct RowGrid {
    int down = 1;
    int layers = 1; ///< Along z.

    [[nodiscard]] int count() const { return down * layers; }
};

/// Particles sorted into horizontal rows and, within a row, by narrow columns and then by id, so that
/// those near a point are a few contiguous runs of slots. The order follows from positions and ids alone.
class Strips {
public:
    static constexpr unsigned columnBits = 22;
    static constexpr std::int32_t columnCount = 1 << columnBits;

    struct Slots {
        std::size_t begin;
        std::size_t end;
    };

    template <std::size_t Axes> void sort(const Particles<Axes>& particles, const Settings& settings, RowGrid grid);

    [[nodiscard]] std::size_t size() const { return m_keys.size(); }
    [[nodiscard]] RowGrid grid() const { return m_grid; }
    [[nodiscard]] std::size_t rowBegin(int row) const { return m_rowStarts[static_cast<std::size_t>(row)]; }
    [[nodiscard]] std::size_t rowEnd(int row) const { return rowBegin(row + 1); }

    /// Calls `visit` for each block that starts in the slots from `begin` to `end`, while it returns true.
    template <typename Visit> bool forEachBlock(std::size_t begin, std::size_t end, const Visit& visit) const {
        const auto after = std::upper_bound(m_rowStarts.begin(), m_rowStarts.end(), begin);
        for (auto row = static_cast<int>(after - m_rowStarts.begin()) - 1; rowBegin(row) < end; ++row) {
            const std::size_t skipped = (std::max(begin, rowBegin(row)) - rowBegin(row) + blockSize - 1) / blockSize;
            for (std::size_t slot = rowBegin(row) + skipped * blockSize; slot < std::min(end, rowEnd(row));
                 slot += blockSize) {
                if (!visit(Block{row, slot, std::min(blockSize, rowEnd(row) - slot)})) {
                    return false;
                }
            }
        }
        return true;
    }

    /// These may be read up to a block past the last slot.
    [[nodiscard]] const float* positions(std::size_t axis) const { return m_positions[axis].data(); }
    [[nodiscard]] const std::uint8_t* species() const { return m_species.data(); }

    /// Where the particle in this slot stands in the list that was sorted.
    [[nodiscard]] std::size_t origin(std::size_t slot) const { return m_keys[slot] & indexMask; }

    /// Slots of `row` that take in all its particles in the columns from `begin` to `end`, and a few others.
    [[nodiscard]] Slots slotsAround(int row, std::int32_t begin, std::int32_t end) const {
        const std::size_t count = rowEnd(row) - rowBegin(row);
        const std::uint32_t* const starts = &m_bucketStarts[rowBegin(row) + 2 * static_cast<std::size_t>(row)];
        return {starts[bucketOf(static_cast<std::uint64_t>(begin), count)],
                starts[bucketOf(static_cast<std::uint64_t>(end - 1), count) + 1]};
    }

private:
    // A key holds column, id and origin, from the high bits down, so sorting keys is all there is to do.
    static constexpr unsigned indexBits = 21;
    static constexpr std::uint64_t indexMask = (1U << indexBits) - 1;
    static constexpr unsigned columnShift = 2 * indexBits;
    static_assert(maxCount <= 1U << indexBits);

    /// A row is cut into buckets of equal width, one more than it has particles.
    static std::size_t bucketOf(std::uint64_t column, std::size_t count) { return column * (count + 1) >> columnBits; }

    template <std::size_t Axes> void distribute(const Particles<Axes>& particles, const Settings& settings);
    void sortRow(int row, std::vector<std::uint64_t>& scratch);

    RowGrid m_grid;
    std::vector<std::uint64_t> m_keys;
    std::vector<std::uint32_t> m_rowStarts{0};
    std::vector<std::uint32_t> m_bucketStarts; ///< For each row: the first slot of each bucket, and the row's end.
    std::vector<std::uint32_t> m_cursors;      ///< Scratch: the next slot of each row, for each share of the input.
    std::array<std::vector<float>, 3> m_positions;
    std::vector<std::uint8_t> m_species;
};

} // namespace lifebench::forces
