#pragma once

#include "ui/document/model_ui.h"

namespace lifebench::floys {

/// Each contestant's flock, flying the last generation of its run again and again.
Podium* createPodium();

} // namespace lifebench::floys
