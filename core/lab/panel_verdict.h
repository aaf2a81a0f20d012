#pragma once

#include "core/lab/arm_names.h"
#include "core/lab/findings.h"

namespace lifebench::lab {

/// What the ranking, the tests and the hits of one panel show.
/// Unless the tests `canDecide`, it says nothing of what they did not find.
QStringList panelSentences(const Findings& findings, std::size_t panel, bool canDecide, Naming naming);

} // namespace lifebench::lab
