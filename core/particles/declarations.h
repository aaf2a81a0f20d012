#pragma once

#include "core/base/model.h"

namespace lifebench::particles {

/// The parameters, view settings and metrics of Particle Life.
ModelInfo declarations();

} // namespace lifebench::particles
