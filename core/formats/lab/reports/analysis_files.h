#pragma once

#include "core/lab/verdict/findings.h"

namespace lifebench {

// In these an infinite number is Inf or -Inf, as R writes it, and one that is not known is an empty cell.

QString statisticCell(double value);
QByteArray testsCsv(const std::vector<lab::Comparison>& comparisons);
QByteArray ranksCsv(const std::vector<lab::Ranking>& rankings);
QByteArray ranksCsv(const lab::Findings& findings);
QByteArray summaryCsv(const lab::Findings& findings);

/// Writes summary.csv, tests.csv, ranks.csv, tables.tex and verdict.json into a folder, which is made if need be.
void writeAnalysis(const QString& folder, const lab::Findings& findings);

} // namespace lifebench
