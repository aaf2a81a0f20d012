#pragma once

#include "core/lab/run_result.h"

namespace lifebench {

// A journal has a line for each finished run: a checksum, a space, and JSON. A line says what its run depended on and
// names its columns, so it means the same whatever becomes of the experiment's file.

QByteArray sealedLine(const QJsonObject& entry);

/// The JSON of a line. Empty if it is cut short or damaged.
QByteArray unsealedLine(const QByteArray& line);

/// `fingerprint` is that of the run's arm.
QByteArray journalLine(const QString& fingerprint, Seed seed, const lab::RunResult& result);

/// The intact lines of a journal, sorted and each once. One that is cut short or damaged is left out, and its run will
/// be made again. Lines of the first release are taken as runs of `experiment`: see confirmedFirstReleaseRuns.
QByteArrayList readJournal(const QString& path, const lab::Experiment& experiment, const Interrupt& interrupt = {});

/// The runs of this experiment among the lines.
lab::Results resultsIn(const QByteArrayList& lines, const lab::Experiment& experiment);

} // namespace lifebench
