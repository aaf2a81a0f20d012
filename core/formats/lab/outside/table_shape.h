#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace lifebench {

struct TableColumn {
    QString name;
    bool holdsNumbers = true;
    qsizetype distinct = 0; ///< How many different cells its first rows have.
    QStringList firstCells{};
};

/// What the first rows of a table show of it.
struct TableShape {
    std::vector<TableColumn> columns; ///< Those that have a name.
    bool namesRows = false;           ///< A first column without a name holds more than the numbers of the rows.
    qsizetype rowCount = 0;           ///< Of those first rows.
};

/// For a user to pick columns from. It has none if the text is no table.
TableShape shapeOfTable(const QString& text);

/// The value of a cell that says Inf or the like.
std::optional<double> infinityIn(const QString& cell);

/// The table itself, if a spreadsheet has saved each of its lines as one cell. Any other text is returned as it is.
QString withLinesUnquoted(const QString& text);

} // namespace lifebench
