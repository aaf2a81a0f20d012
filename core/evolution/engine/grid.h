#pragma once

#include "core/evolution/survival.h"

#include <QRect>

#include <optional>

namespace lifebench::evolution {

/// The population of MAP-Elites: cells over two descriptors, each of which keeps its fittest.
struct Grid {
    QSize size;
    std::size_t batch = 1;      ///< The children of a generation.
    bool breeds = true;         ///< Otherwise every child is drawn at random, as a control.
    std::optional<QRect> aim{}; ///< Parents then come from these cells, or from the nearest that are filled.

    /// The first two reals are shares of the axes. Beyond an end lies the last cell.
    [[nodiscard]] QPoint cellOf(const Descriptor& descriptor) const;

    [[nodiscard]] std::unique_ptr<Selection> selection() const;
    [[nodiscard]] std::unique_ptr<Survival> survival() const;
};

} // namespace lifebench::evolution
