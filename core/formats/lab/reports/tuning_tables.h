#pragma once

#include "core/formats/lab/reports/finding_tables.h"

namespace lifebench {

// Both have a column for each key that any arm tunes, which is empty where an arm does not, or leaves it unset.

/// A row for each arm whose tuning has ended, with what was chosen.
QByteArray tunedCsv(const lab::Study& study);

/// A row for each candidate, with how many runs it had and their median. Candidate 0 is the arm as it was given.
QByteArray tuningCsv(const lab::Study& study);

/// What was chosen, and each arm's median before and after.
ShownTable tuningTable(const lab::Findings& findings);

} // namespace lifebench
