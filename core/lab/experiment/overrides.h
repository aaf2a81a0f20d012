#pragma once

#include "core/lab/experiment/experiment.h"

namespace lifebench::lab {

/// The addresses of those changes to the preset that come to nothing, because every arm sets its own value there.
QStringList overriddenByArms(const Experiment& experiment, const Changes& changes);

} // namespace lifebench::lab
