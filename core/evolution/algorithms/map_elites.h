#pragma once

#include "core/evolution/algorithm.h"

#include <QRect>

#include <optional>

namespace lifebench::evolution {

/// The population of MAP-Elites: cells over two descriptors, each of which keeps its fittest.
struct Grid {
    QSize size;
    std::size_t batch = 1;      ///< The children of a generation.
    bool breeds = true;         ///< Otherwise every child is drawn at random, as a control.
    std::optional<QRect> aim{}; ///< Parents then come from these cells, or from the nearest that are filled.
    int tournamentSize = 1;     ///< Above 1, the fitter cells give more parents.

    /// The first two reals are shares of the axes. Beyond an end lies the last cell.
    [[nodiscard]] QPoint cellOf(const Descriptor& descriptor) const;
};

/// MAP-Elites (Mouret and Clune 2015). Its population is the grid's filled cells, and may start empty.
class MapElites final : public Algorithm {
public:
    MapElites(const Grid& grid, double crossoverRate) : m_grid(grid), m_crossoverRate(crossoverRate) {}

    [[nodiscard]] Proposals ask(const Cohort& cohort, Random& random) const override;
    /// A tie goes to the one that came first.
    std::vector<std::size_t> tell(const Cohort& cohort, Random& random) override;
    [[nodiscard]] Needs needs() const override { return {.descriptor = true}; }

private:
    [[nodiscard]] QPoint cellAt(const Cohort& cohort, std::size_t place) const {
        return m_grid.cellOf(cohort.evaluation(place, needs()).descriptor);
    }

    Grid m_grid;
    double m_crossoverRate;
};

} // namespace lifebench::evolution
