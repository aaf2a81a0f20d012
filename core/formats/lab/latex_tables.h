#pragma once

#include "core/formats/lab/finding_tables.h"

namespace lifebench {

/// A float to \input into a paper; several, if it is longer than a page. All text is escaped.
QByteArray latexTable(const ShownTable& table);

/// The summary, the ranks and the tests.
QByteArray latexTables(const lab::Findings& findings);

} // namespace lifebench
