#pragma once

#include "ui/lab/analysis.h"

namespace lifebench::lab {

/// One page that needs no other file: findings, figures, settings, seeds, and the command that makes it again.
QByteArray htmlReport(const Analysis& analysis);

/// Writes every chart, the tables, the champions and the report into a folder. Throws Error.
void exportAll(const Analysis& analysis, const QString& folder);

} // namespace lifebench::lab
