#pragma once

#include "core/formats/lab/reports/finding_tables.h"

namespace lifebench {

/// A float to \input into a paper; several, if it is longer than a page. All text is escaped.
QByteArray latexTable(const ShownTable& table);

/// The verdict, the summary, the ranks and the tests, in English.
QByteArray latexTables(const lab::Findings& findings);

} // namespace lifebench
