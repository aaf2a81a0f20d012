#pragma once

#include "core/lab/screening/atlas.h"

namespace lifebench {

// An atlas is stored as the lines of a journal: its plan, and then each entry of its log.

QByteArray atlasJournal(const screening::Atlas& atlas);
QByteArray atlasJournalLine(const screening::Atlas::Entry& entry);

/// It ends before the first entry that is cut short or damaged, so that those batches are made again.
/// Throws InputError if the plan cannot be read.
screening::Atlas atlasFromJournal(const QByteArray& journal);

/// The options of a screening or an atlas.
QJsonObject optionsToJson(const ParameterTable& table, const Parameters& options);
Parameters optionsFromJson(const ParameterTable& table, const QJsonObject& object);

} // namespace lifebench
