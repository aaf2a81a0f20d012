#pragma once

#include "core/lab/arm_names.h"
#include "core/lab/findings.h"

namespace lifebench::lab {

/// What was found, in a few short paragraphs of plain text: what limits it, each panel, all panels together, the
/// audit and the pressure. For a metric that cannot be compared between runs, a warning stands in its place.
QStringList verdict(const Findings& findings, Naming naming = Naming::Words);

} // namespace lifebench::lab
