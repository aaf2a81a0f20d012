#pragma once

#include "core/io/peers/export_formats.h"

namespace lifebench {

/// A preset for the Particle Life of Sandbox Science, whose CPU engine has the core law with radii per pair.
Exported exportSandboxScience(const Preset& preset);

} // namespace lifebench
