#pragma once

#include "core/base/data_table.h"

namespace lifebench {

/// UTF-8, commas and decimal points, with the header in the first row.
QByteArray dataToCsv(const DataTable& table);

/// Reads the named columns, in any order or letter case, from below the first row that has them all.
/// Other columns are ignored. Throws InputError, naming the line and column.
DataTable dataFromText(const QString& text, const QStringList& columns);

} // namespace lifebench
