#pragma once

#include "core/run/preset.h"
#include "ui/view/scene.h"

namespace lifebench::particles {

/// A frame of particles in the look of `preset`. It may be made on any thread.
Scene sceneOf(const Frame& anyFrame, const Preset& preset);

} // namespace lifebench::particles
