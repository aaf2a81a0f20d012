#pragma once

#include "core/parameters/parameter_table.h"

namespace lifebench::search {

/// The options of a screening, which the flags, the form and validation all read.
/// Those whose effect is Live change only the ranking, and need no new runs.
const ParameterTable& optionTable();

/// For those of a screening or an atlas. Throws InputError if one is out of range, or they contradict each other.
void checkOptions(const ParameterTable& table, const Parameters& options);

} // namespace lifebench::search
