#pragma once

#include "core/parameters/parameter_table.h"

namespace lifebench::screening {

/// The options of a screening, which the flags, the form and validation all read.
/// Those whose effect is Live change only the ranking, and need no new runs.
const ParameterTable& optionTable();

/// What the window confirms finalists for. At its usual speed, it is about half a minute.
constexpr double usualConfirmSteps = 2000;

/// For those of a screening or an atlas. Throws InputError if one is out of range, or they contradict each other.
void checkOptions(const ParameterTable& table, const Parameters& options);

} // namespace lifebench::screening
