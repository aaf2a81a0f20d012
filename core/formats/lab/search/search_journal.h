#pragma once

#include "core/formats/lab/journal_damage.h"
#include "core/lab/search/search.h"

namespace lifebench {

// A search is stored as the lines of a journal: its plan, and then each entry of its log.

QByteArray searchJournal(const search::Search& search);
QByteArray searchJournalLine(const search::SearchPlan& plan, const search::Search::Entry& entry);

/// Every intact entry is kept. An atlas's batches that were damaged before one are bred again, which gives the same
/// finds, and takes as long as it did. Throws InputError if the plan cannot be read, or an intact entry is not
/// understood.
std::shared_ptr<search::Search> searchFromJournal(const QByteArray& journal, JournalDamage* damage = nullptr);

} // namespace lifebench
