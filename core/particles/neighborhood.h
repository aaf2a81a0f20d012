#pragma once

#include "core/particles/settings.h"
#include "core/particles/strips.h"

#include <array>
#include <cmath>
#include <limits>

namespace lifebench::particles {

/// A run of slots that may hold neighbours, and which periodic image of them is meant.
struct CandidateRun {
    std::size_t begin;
    std::size_t end;
    float shiftX; ///< Added to their positions: 0, or plus or minus the world's size.
    float shiftY;
};

/// Finds the runs of slots that can lie within a radius of a block of particles.
/// Any one particle meets its neighbours in the same order, whichever block it is in.
class Neighborhood {
public:
    /// `count` is the number of particles to be sorted; it keeps rows in a sparse world from being empty.
    Neighborhood(const Settings& settings, float radius, std::size_t count)
        : m_width(settings.width), m_height(settings.height) {
        // The slack covers the rounding of a distance in single precision.
        const double reach = static_cast<double>(radius) * 1.0001 + 1e-6;
        const double mostRows = std::min(4096.0, 1 + static_cast<double>(count) / 16);
        m_rows = static_cast<int>(std::clamp(m_height / reach, 1.0, mostRows));
        m_columnReach = static_cast<std::int32_t>(std::min(reach / m_width, 1.0) * Strips::columnCount) + 2;
        m_foldsX = settings.wraps() && m_columnReach >= Strips::columnCount / 2;
        m_foldsY = settings.wraps() && m_rows < 3;
        m_imagesX = settings.wraps() && !m_foldsX ? 1 : 0;
        m_imagesY = settings.wraps() && !m_foldsY;
    }

    [[nodiscard]] int rows() const { return m_rows; }

    /// On an axis so short that both images of a particle could be in reach, runs are never shifted.
    /// Each offset is folded to its nearest image instead, when it exceeds this. Infinite on other axes.
    [[nodiscard]] float foldX() const { return m_foldsX ? m_width / 2 : std::numeric_limits<float>::infinity(); }
    [[nodiscard]] float foldY() const { return m_foldsY ? m_height / 2 : std::numeric_limits<float>::infinity(); }
    [[nodiscard]] bool folds() const { return m_foldsX || m_foldsY; }

    /// The share of a uniform world that one particle's runs cover.
    [[nodiscard]] double coverage() const {
        return std::min(1.0, 3.0 / m_rows) * std::min(1.0, 2.0 * m_columnReach / Strips::columnCount);
    }

    /// Three rows, each with up to three images.
    using Runs = std::array<CandidateRun, 9>;

    /// Fills `runs` for a block in `row` that spans these columns, and returns those that it filled.
    std::span<const CandidateRun> find(const Strips& sources, int row, std::int32_t firstColumn,
                                       std::int32_t lastColumn, Runs& runs) const {
        const std::int32_t from = m_foldsX ? 0 : firstColumn - m_columnReach;
        const std::int32_t to = m_foldsX ? Strips::columnCount : lastColumn + m_columnReach + 1;
        std::size_t found = 0;
        for (int near = row - 1; near <= row + 1; ++near) {
            const int imageY = (near >= m_rows ? 1 : 0) - (near < 0 ? 1 : 0);
            if (imageY != 0 && !m_imagesY) {
                continue;
            }
            const int sourceRow = near - imageY * m_rows;
            for (int imageX = -m_imagesX; imageX <= m_imagesX; ++imageX) {
                const std::size_t begin = sources.firstAtColumn(sourceRow, from - imageX * Strips::columnCount);
                const std::size_t end = sources.firstAtColumn(sourceRow, to - imageX * Strips::columnCount);
                if (begin < end) {
                    runs[found++] = {begin, end, static_cast<float>(imageX) * m_width,
                                     static_cast<float>(imageY) * m_height};
                }
            }
        }
        return {runs.data(), found};
    }

private:
    float m_width;
    float m_height;
    int m_rows;
    std::int32_t m_columnReach;
    bool m_foldsX;
    bool m_foldsY;
    int m_imagesX;
    bool m_imagesY;
};

} // namespace lifebench::particles
