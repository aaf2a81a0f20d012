#pragma once

#include "core/run/model.h"

namespace lifebench::problems {

ModelInfo declarations();

/// Whether the selection goes by the raw fitness, and the problem has none above 0.
bool hasOnlyZeroWeights(const Parameters& parameters);

} // namespace lifebench::problems
