#pragma once

#include "ui/document/model_ui.h"

namespace lifebench::creatures {

/// An arena for each contestant, all on one clock.
Podium* createPodium();

} // namespace lifebench::creatures
