#pragma once

#include "core/run/model.h"

namespace lifebench::particles {

/// The parameters, view settings and metrics of Particle Life.
ModelInfo declarations();

/// Whether the force law repels all pairs at close range.
bool lawHasCore(const Parameters& parameters);

/// Whether the world has three dimensions.
bool isBox(const Parameters& parameters);

/// What the population table of a box has beyond that of a plane.
inline QStringList boxColumns() {
    return {"z", "vz"};
}

} // namespace lifebench::particles
