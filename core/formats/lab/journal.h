#pragma once

#include "core/formats/lab/journal_damage.h"

#include "core/lab/experiment/run_pool.h"

namespace lifebench {

// A journal has a line for each finished run: a checksum, a space, and JSON. A line says what its run depended on and
// names its columns, so it means the same whatever becomes of the experiment's file.

QByteArray sealedLine(const QJsonObject& entry);

/// The JSON of a line. Empty if it is cut short or damaged.
QByteArray unsealedLine(const QByteArray& line);

/// All that the runs of this arm depend on but their seeds, in the form of an experiment's file.
QJsonObject settingsOfArm(const lab::Experiment& experiment, std::size_t arm);

/// The entry with those settings, which are migrated like any file, and their fingerprint.
QJsonObject describedEntry(QJsonObject entry, const lab::Experiment& experiment, std::size_t arm);

QByteArray journalLine(const lab::Experiment& experiment, const lab::RunResult& result);

/// The intact lines of a journal, sorted and each once. One that is cut short or damaged is left out, and its run will
/// be made again. Lines of earlier releases are taken as runs of `experiment`: see migratedLines.
QByteArrayList readJournal(const QString& path, const lab::Experiment& experiment, const Interrupt& interrupt = {},
                           JournalDamage* damage = nullptr);

/// Gives the pool the runs in these lines.
void addLines(lab::RunPool& pool, const QByteArrayList& lines);

/// The runs of this experiment among the lines.
lab::Results resultsIn(const QByteArrayList& lines, const lab::Experiment& experiment);

} // namespace lifebench
