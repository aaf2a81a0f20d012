#pragma once

#include "core/support/table.h"

#include <QStringList>

#include <optional>
#include <utility>

namespace lifebench {

constexpr qsizetype maxMatrixCharacters = 1'000'000;

/// A rectangle of numbers that was found in some text.
struct TextMatrix {
    Table numbers;
    QStringList names; ///< From its row or column labels. Empty if it had none, or only 0, 1, 2, ...
};

/// Finds the numbers in CSV, a spreadsheet's clipboard text, an array as programs print it, or JSON.
/// Titles, labels, indices and empty rows are recognised, and blank cells are zeros.
/// Throws InputError, naming the line or cell,
/// and for a cell that is no number, the `range` of those allowed.
TextMatrix matrixFromText(const QString& text, std::optional<std::pair<double, double>> range = {});

/// Throws InputError, naming the shape, unless the table is square.
void requireSquare(const Table& table);

/// Rows of numbers that read back exactly, under and beside `names` if there are any.
QString matrixToText(const TextMatrix& matrix, QChar separator, const QString& decimalMark = QStringLiteral("."));

} // namespace lifebench
