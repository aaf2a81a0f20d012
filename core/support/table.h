#pragma once

#include <cstddef>
#include <vector>

namespace lifebench {

/// A rectangle of numbers, stored row by row.
class Table {
public:
    Table() = default;
    Table(int rows, int columns, double fill = 0)
        : m_rows(rows), m_columns(columns),
          m_cells(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns), fill) {}

    /// A table whose cells are `valueAt(row, column)`.
    template <typename ValueAt> static Table generate(int rows, int columns, const ValueAt& valueAt) {
        Table table(rows, columns);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                table.at(row, column) = valueAt(row, column);
            }
        }
        return table;
    }

    [[nodiscard]] int rows() const { return m_rows; }
    [[nodiscard]] int columns() const { return m_columns; }
    [[nodiscard]] const std::vector<double>& cells() const { return m_cells; }

    [[nodiscard]] bool contains(int row, int column) const {
        return row >= 0 && row < m_rows && column >= 0 && column < m_columns;
    }
    [[nodiscard]] double at(int row, int column) const { return m_cells[offset(row, column)]; }
    double& at(int row, int column) { return m_cells[offset(row, column)]; }

    bool operator==(const Table&) const = default;

private:
    [[nodiscard]] std::size_t offset(int row, int column) const {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(m_columns) + static_cast<std::size_t>(column);
    }

    int m_rows = 0;
    int m_columns = 0;
    std::vector<double> m_cells;
};

} // namespace lifebench
