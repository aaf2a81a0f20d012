#include "core/models/ecosystem/meadow.h"

#include <numeric>

namespace lifebench::ecosystem {
namespace {

int cellsAlong(float length) {
    constexpr float cellSize = 16;
    return static_cast<int>(std::lround(length / cellSize));
}

/// Where a position lies within a pattern that repeats about every `period` px, from -0.5 to 0.5.
double phaseOf(double position, double length, double period) {
    const double turns = position / length * std::max(1.0, std::round(length / period));
    return turns - std::floor(turns) - 0.5;
}

Ground groundAt(const Place& place, const Place& size, GroundLayout layout) {
    switch (layout) {
    case GroundLayout::Halves:
        return std::abs(phaseOf(place.x, size.x, size.x)) < 0.25 ? Ground::Rich : Ground::Usual;
    case GroundLayout::Oases:
        return Place{phaseOf(place.x, size.x, 500), phaseOf(place.y, size.y, 500)}.length() < 0.33 ? Ground::Rich
                                                                                                   : Ground::Barren;
    case GroundLayout::Stripes:
        return std::abs(phaseOf(place.y, size.y, 300)) < 0.2 ? Ground::Rich : Ground::Barren;
    case GroundLayout::Even:
        break;
    }
    return Ground::Usual;
}

} // namespace

Meadow::Meadow(const Habitat& habitat)
    : m_torus(habitat.torus()), m_columns(cellsAlong(habitat.physics.width)),
      m_rows(cellsAlong(habitat.physics.height)),
      m_columnsPerPixel(static_cast<float>(m_columns) / habitat.physics.width),
      m_rowsPerPixel(static_cast<float>(m_rows) / habitat.physics.height) {
    ground.resize(static_cast<std::size_t>(m_columns) * static_cast<std::size_t>(m_rows));
    food.resize(ground.size());
    for (std::size_t cell = 0; cell < ground.size(); ++cell) {
        ground[cell] = groundAt(middleOf(cell), m_torus.size(), habitat.layout);
        food[cell] = ground[cell] == Ground::Barren ? 0 : static_cast<std::int32_t>(habitat.foodCapacity);
    }
}

Place Meadow::middleOf(std::size_t cell) const {
    const auto [row, column] = std::div(static_cast<int>(cell), m_columns);
    return {(column + 0.5) / m_columnsPerPixel, (row + 0.5) / m_rowsPerPixel};
}

std::vector<std::uint32_t> Meadow::cellsIn(const Place& center, double radius) const {
    const Place inside = m_torus.inside(center);
    const std::uint32_t middle = cellAt(inside.point<2>());
    const auto [middleRow, middleColumn] = std::div(static_cast<int>(middle), m_columns);
    const int down = std::min(2 * static_cast<int>(radius * m_rowsPerPixel) + 3, m_rows);
    const int across = std::min(2 * static_cast<int>(radius * m_columnsPerPixel) + 3, m_columns);
    std::vector<std::uint32_t> cells;
    for (int row = m_rows + middleRow - down / 2, rowsLeft = down; rowsLeft > 0; ++row, --rowsLeft) {
        for (int column = m_columns + middleColumn - across / 2, left = across; left > 0; ++column, --left) {
            const auto cell = static_cast<std::uint32_t>(row % m_rows * m_columns + column % m_columns);
            if (cell == middle || m_torus.offset(inside, middleOf(cell)).length() <= radius) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

Energy Meadow::total() const {
    return std::accumulate(food.begin(), food.end(), Energy{0});
}

Energy Meadow::regrow(const Habitat& habitat) {
    const std::array<Energy, 3> rates{0, habitat.regrowth, habitat.richRegrowth};
    const Energy capacity = habitat.foodCapacity;
    Energy grown = 0;
    const Ground* kind = ground.data();
    for (std::int32_t& held : food) {
        const Energy gain = std::min(rates[static_cast<std::size_t>(*kind++)], std::max<Energy>(capacity - held, 0));
        held += static_cast<std::int32_t>(gain);
        grown += gain;
    }
    return grown;
}

} // namespace lifebench::ecosystem
