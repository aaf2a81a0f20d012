#pragma once

#include "core/run/model.h"

namespace lifebench::particles {

/// The parameters, view settings and metrics of Particle Life.
ModelInfo declarations();

/// Whether the force law repels all pairs at close range.
bool lawHasCore(const Parameters& parameters);

} // namespace lifebench::particles
