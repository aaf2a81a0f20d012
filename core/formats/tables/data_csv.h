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

/// Reads a population as forEachRecord does, and adds to the `notices`. Those of the `optional` columns that are there
/// come last. After the first column NaN and infinities pass, for the model to refuse with the range that it allows.
DataTable dataFromText(const QString& text, const QStringList& columns, const QStringList& optional = {},
                       QStringList* notices = nullptr);

} // namespace lifebench
