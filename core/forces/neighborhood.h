#pragma once

#include "core/forces/settings.h"
#include "core/forces/strips.h"

#include <bit>

namespace lifebench::forces {

/// For each mask of eight bits, the numbers of those that are set.
alignas(32) inline constexpr auto keptLaneOrders = [] {
    std::array<std::array<std::int32_t, 8>, 256> orders{};
    for (unsigned mask = 0; auto& order : orders) {
        for (unsigned rest = mask++, place = 0; rest != 0; rest &= rest - 1) {
            order[place++] = std::countr_zero(rest);
        }
    }
    return orders;
}();

struct Interval {
    float low;
    float high;
};

/// How offsets along one axis are taken, for a block and the particles round it.
enum class Seam : std::uint8_t {
    None,    ///< No wrapping edge is in reach, so plain differences do.
    Rotated, ///< The edge is in reach and the middle is not: the far half is moved back by the world's size.
    Folded,  ///< Both are in reach, so each pair finds its own nearest image.
};

template <std::size_t Axes> using Seams = std::array<Seam, Axes>;

template <std::size_t Axes> bool anyFolds(const Seams<Axes>& seams) {
    return std::ranges::count(seams, Seam::Folded) > 0;
}

/// For a row or layer that may lie past the end of the world.
inline int cellInWorld(int cell, int count) {
    return cell < count ? cell : cell - count;
}

/// The part of the strips that can lie within some reach of a block.
template <std::size_t Axes> struct Neighborhood {
    /// Columns, rows or layers. They begin inside the world; those past its end go round to its start.
    struct Cells {
        std::int32_t begin;
        std::int32_t end;
    };

    /// For a block with these spans. A pair whose distance rounds to `radius` is always inside.
    Neighborhood(const Settings& settings, RowGrid grid, const std::array<Interval, Axes>& spans, float radius)
        : reach(radius * 1.0001F + 1e-6F), columns(cellsOf(settings, spans[0], settings.width, Strips::columnCount)),
          rows(cellsOf(settings, spans[1], settings.height, grid.down)),
          layers(Axes == 3 ? cellsOf(settings, spans.back(), settings.depth, grid.layers) : Cells{0, 1}) {
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            seams[axis] = seamOf(settings, spans[axis], settings.size(axis));
        }
    }

    /// The slots of `row` to look through, none of them twice. The second run lies past the edge.
    [[nodiscard]] std::array<Strips::Slots, 2> runsIn(const Strips& strips, int row) const {
        const Strips::Slots run = strips.slotsAround(row, columns.begin, std::min(columns.end, Strips::columnCount));
        if (columns.end <= Strips::columnCount) {
            return {run, {}};
        }
        const Strips::Slots rest = strips.slotsAround(row, 0, columns.end - Strips::columnCount);
        return {run, {rest.begin, std::min(rest.end, run.begin)}};
    }

    float reach;
    Cells columns;
    Cells rows;
    Cells layers;
    Seams<Axes> seams;

private:
    [[nodiscard]] Seam seamOf(const Settings& settings, Interval span, double size) const {
        const double low = double{span.low} - reach;
        const double high = double{span.high} + reach;
        if (!settings.wraps() || (low > 0 && high < size)) {
            return Seam::None;
        }
        return high < size / 2 || low > size / 2 ? Seam::Rotated : Seam::Folded;
    }

    /// The cells in reach, of `count` along an axis. They go round the world at most once.
    [[nodiscard]] Cells cellsOf(const Settings& settings, Interval span, double size, std::int32_t count) const {
        // Cells are counted from one world before the start, so that truncating rounds down.
        const double perPixel = count / size;
        const auto cell = [&](double position) {
            return static_cast<std::int32_t>((std::clamp(position, -size, 2 * size) + size) * perPixel) - count;
        };
        const std::int32_t begin = cell(double{span.low} - reach);
        const std::int32_t end = cell(double{span.high} + reach) + 1;
        if (!settings.wraps() || end - begin >= count) {
            return settings.wraps() ? Cells{0, count} : Cells{std::max(begin, 0), std::min(end, count)};
        }
        return begin < 0 ? Cells{begin + count, end + count} : Cells{begin, end};
    }
};

} // namespace lifebench::forces
