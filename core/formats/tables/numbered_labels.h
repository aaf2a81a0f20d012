#pragma once

// Species are often labelled by numbers, which must not pass for rules.

#include "core/text/delimited_text.h"

namespace lifebench {

/// It stands before a number that is known to be a label, which then reads as a word.
constexpr QChar labelMark = u'\uE000';

/// Whether the cells are whole numbers from 0 up, with no two alike.
bool areSerialNumbers(const DelimitedText& text, const QStringList& cells);

/// Marks the numbers that label both the columns and the rows of a table, as in `,0,2` over `0,...` and `2,...`.
/// Throws InputError if they may as well be rules beside a blank corner.
QList<TextRow> withNumberedLabelsMarked(const DelimitedText& text, QList<TextRow> rows);

} // namespace lifebench
