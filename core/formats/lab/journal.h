#pragma once

#include "core/lab/runner.h"

namespace lifebench {

/// One finished run as a line: a checksum, a space, and JSON.
QByteArray journalLine(const lab::RunResult& result);

/// The runs in a journal. A line that is cut short or damaged is passed over, and its run will be made again.
lab::Results readJournal(const QString& path, const lab::Experiment& experiment);

} // namespace lifebench
