#pragma once

#include <QStringList>

#include <algorithm>
#include <cmath>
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

    /// A cell that was not measured is NaN, and equals another such cell.
    bool operator==(const DataTable& other) const {
        const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
        return columns == other.columns && singlePrecision == other.singlePrecision &&
               std::ranges::equal(cells, other.cells, same);
    }
};

} // namespace lifebench
