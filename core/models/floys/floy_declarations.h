#pragma once

#include "core/run/model.h"

namespace lifebench::floys {

/// The parameters, view settings and metrics of the Floys.
ModelInfo declarations();

} // namespace lifebench::floys
