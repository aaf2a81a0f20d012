#pragma once

#include "core/base/model.h"

namespace lifebench::floys {

/// The parameters, view settings and metrics of the Floys.
ModelInfo declarations();

} // namespace lifebench::floys
