#pragma once

#include "core/io/peers/export_formats.h"

namespace lifebench {

/// A save of tom-mohr/particle-life-app: a ZIP of the rules, the starting particles and the physics.
Exported exportTomMohr(const Preset& preset);

} // namespace lifebench
