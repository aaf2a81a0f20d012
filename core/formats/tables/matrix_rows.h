#pragma once

#include "core/text/delimited_text.h"

namespace lifebench {

/// A cell such as 0.1*2 or #N/A, which was meant as data and must not pass for a label.
bool isDamagedNumber(const QString& cell);

bool isWordIn(const DelimitedText& text, const QString& cell);

/// Whether the cells count up from 0 or from 1, as an index does.
bool isIndexIn(const DelimitedText& text, const QStringList& cells);

/// The ways in which the rows of a rule table may be meant, the plainest first. Rows that start with `#` may be
/// comments or labelled, and blank cells may lie round the table or be its zeros.
QList<QList<TextRow>> readingsOfRows(const DelimitedText& text);

} // namespace lifebench
