#pragma once

#include "core/parameters/parameter_table.h"

namespace lifebench::problems {

/// The keys that say what the problem is.
std::vector<ParameterSpec> problemParameters();

/// Brings `length`, the lists of bounds and the cities into line with those of them that were `given`.
/// Throws InputError if they contradict each other.
void reconcileProblem(Parameters& parameters, const QStringList& given);

} // namespace lifebench::problems
