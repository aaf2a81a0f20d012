#pragma once

#include "core/run/model.h"

namespace lifebench::particles {

/// Particle Life: species that move each other by a table of rules.
const Model& model();

} // namespace lifebench::particles
