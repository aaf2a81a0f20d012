#pragma once

#include "core/text/delimited_text.h"

namespace lifebench {

/// The wanted cells of one row, in the order in which their columns were asked for.
struct Record {
    const DelimitedText& source;
    const QStringList& columns;
    qsizetype line;
    QStringList cells;

    // Each throws InputError, naming the line and column, if the cell is empty or not of that kind.
    [[nodiscard]] const QString& text(qsizetype column) const;
    [[nodiscard]] double number(qsizetype column) const;
    [[nodiscard]] double number(qsizetype column, double minimum, double maximum) const;
    [[nodiscard]] double wholeNumber(qsizetype column, double minimum, double maximum) const;
};

/// Which columns of a table are wanted.
struct RecordLayout {
    QStringList columns;
    qsizetype mostRows;
    QStringList labels{}; ///< Those of the columns that hold text.
    qsizetype valuesInRow = 1;
    qsizetype mostValues = mostRows;
};

/// Visits the rows below the first that names all of the columns, in any order or letter case. Other columns are
/// ignored. Returns what the user should know: which lines that start with `#` were left out, and which were read.
/// Throws InputError if there is no such row, or if there are too many below it.
QStringList forEachRecord(const QString& text, const RecordLayout& layout,
                          const std::function<void(const Record&)>& visit);

/// Those of the `optional` columns that the header with all of `columns` has too.
QStringList optionalColumnsIn(const QString& text, const QStringList& columns, const QStringList& optional);

} // namespace lifebench
