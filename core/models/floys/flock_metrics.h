#pragma once

#include "core/models/floys/flock_settings.h"

namespace lifebench::floys {

/// The metrics, in their declared order. Those of the flock's shape and motion describe the locals alone.
std::vector<double> measure(const Flock& flock, const FlockSettings& settings);

} // namespace lifebench::floys
