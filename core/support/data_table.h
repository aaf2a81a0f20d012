#pragma once

#include <QStringList>

#include <span>
#include <vector>

namespace lifebench {

/// Numbers under named columns: a population, or the history of a run's metrics.
struct DataTable {
    QStringList columns;
    std::vector<double> cells;    ///< Row by row.
    bool singlePrecision = false; ///< The cells came from floats, and are written as briefly as those.

    [[nodiscard]] std::size_t width() const { return static_cast<std::size_t>(columns.size()); }
    [[nodiscard]] std::size_t rowCount() const { return columns.isEmpty() ? 0 : cells.size() / width(); }
    [[nodiscard]] std::span<const double> row(std::size_t index) const {
        return std::span(cells).subspan(index * width(), width());
    }

    bool operator==(const DataTable&) const = default;
};

} // namespace lifebench
