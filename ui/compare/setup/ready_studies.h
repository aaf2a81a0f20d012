#pragma once

#include "core/lab/experiment/experiment.h"

namespace lifebench::lab {

/// A first experiment on this world, which keeps all of its settings and adds the diagnostics where it evolves.
/// What is varied, the metric and the budget are those of the first ready study on a world of its kind.
Experiment studyOf(Preset world);

} // namespace lifebench::lab
