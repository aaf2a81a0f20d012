#pragma once

#include "core/models/ecosystem/habitat.h"

namespace lifebench::ecosystem {

/// How fast food grows back.
enum class Ground : std::uint8_t { Barren, Usual, Rich };

/// The food of a world, in cells of about 16 px that are numbered row by row.
class Meadow {
public:
    /// Barren cells start empty, and all others full.
    explicit Meadow(const Habitat& habitat);

    [[nodiscard]] int columns() const { return m_columns; }
    [[nodiscard]] int rows() const { return m_rows; }

    [[nodiscard]] std::uint32_t cellAt(const forces::Point<2>& position) const {
        const int column = std::min(static_cast<int>(position[0] * m_columnsPerPixel), m_columns - 1);
        return static_cast<std::uint32_t>(
            std::min(static_cast<int>(position[1] * m_rowsPerPixel), m_rows - 1) * m_columns + column);
    }

    /// The cell under the centre, and those whose middles lie in the circle.
    [[nodiscard]] std::vector<std::uint32_t> cellsIn(const Place& center, double radius) const;

    [[nodiscard]] Energy total() const;

    /// Returns what grew. Food beyond the capacity, which was since lowered, stays until it is eaten.
    Energy regrow(const Habitat& habitat);

    std::vector<std::int32_t> food;
    std::vector<Ground> ground;

private:
    [[nodiscard]] Place middleOf(std::size_t cell) const;

    forces::Torus m_torus;
    int m_columns;
    int m_rows;
    float m_columnsPerPixel;
    float m_rowsPerPixel;
};

} // namespace lifebench::ecosystem
