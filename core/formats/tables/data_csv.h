#pragma once

#include "core/support/data_table.h"
#include "core/text/delimited_text.h"

namespace lifebench {

/// UTF-8, commas and decimal points, with the header in the first row.
QByteArray dataToCsv(const DataTable& table);

/// One row of such a table, from cells that are ready: see textCell.
inline QByteArray csvLine(const QStringList& cells) {
    return cells.join(u',').toUtf8() + '\n';
}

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

/// Visits the rows below the first that names all of these columns, in any order or letter case. Other columns
/// are ignored. Throws InputError if there is no such row, or at once if there are clearly more than `mostRows`.
void forEachRecord(const QString& text, const QStringList& columns, qsizetype mostRows,
                   const std::function<void(const Record&)>& visit);

/// The same for a population, where every column holds numbers. Those of the `optional` columns that are there come
/// last. After the first column NaN and infinities pass, for the model to refuse with the range that it allows.
DataTable dataFromText(const QString& text, const QStringList& columns, const QStringList& optional = {});

} // namespace lifebench
