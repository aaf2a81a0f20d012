#pragma once

#include "core/statistics/groups.h"
#include "core/support/error.h"

#include <QStringList>

namespace lifebench {

/// What becomes of labels that differ only in letter case or width.
enum class LetterCase : std::uint8_t { Refuse, Ignore, Match };

/// The form in which such labels are equal.
QString withoutCase(const QString& label);

InputError differOnlyInCase(const QStringList& labels);

/// If case is ignored, such labels get the first one's spelling, which the `notices` say. Throws InputError, naming
/// them, if they are to be refused.
void settleLetterCase(std::vector<lab::Observation>& observations, LetterCase rule, QStringList& notices);

} // namespace lifebench
