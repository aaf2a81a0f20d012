#pragma once

#include "core/formats/own/opened.h"

namespace lifebench {

/// Scores the bodies of a genome file or saved run under its preset, with a row for each. Throws InputError if it has
/// none.
QByteArray evaluationCsv(const Opened& opened, bool audits);

} // namespace lifebench
