#pragma once

#include "core/base/model.h"

namespace lifebench::particles {

/// Particle Life: species that move each other by a table of rules.
const Model& model();

} // namespace lifebench::particles
