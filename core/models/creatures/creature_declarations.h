#pragma once

#include "core/run/model.h"

namespace lifebench::creatures {

/// The parameters, view settings and metrics of the spring creatures.
ModelInfo declarations();

} // namespace lifebench::creatures
