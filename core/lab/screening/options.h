#pragma once

#include "core/parameters/parameter_table.h"

namespace lifebench::screening {

/// The options of a screening, which the flags, the form and validation all read.
/// Those whose effect is Live change only the ranking, and need no new runs.
const ParameterTable& optionTable();

/// Throws InputError if the options contradict each other.
void checkOptions(const Parameters& options);

} // namespace lifebench::screening
