#pragma once

#include "core/lab/summary.h"

namespace lifebench {

// Each lists the finished runs in their order, so its bytes do not depend on how or where they were run.

QByteArray runsCsv(const lab::Experiment& experiment, const lab::Results& results);
QByteArray seriesCsv(const lab::Experiment& experiment, const lab::Results& results);
QByteArray testsCsv(const std::vector<lab::Comparison>& comparisons);

/// The table that IOHanalyzer reads. Empty if the model counts no evaluations.
QByteArray iohAnalyzerCsv(const lab::Experiment& experiment, const lab::Results& results);

/// Reads the named columns of a table; `pair` and `by` may be empty. Rows whose value is empty or NA are left out,
/// and counted in `skipped`. Throws InputError, naming the line.
struct ObservationColumns {
    QString group;
    QString value;
    QString pair;
    QString by;
};
std::vector<lab::Observation> observationsFromText(const QString& text, const ObservationColumns& columns,
                                                   int& skipped);

/// Gives labels that differ only in letter case or width the first one's spelling. Returns each set of spellings so
/// joined.
QList<QStringList> unifyLetterCase(std::vector<lab::Observation>& observations);

} // namespace lifebench
