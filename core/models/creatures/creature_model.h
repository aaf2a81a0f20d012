#pragma once

#include "core/run/model.h"

namespace lifebench::creatures {

/// Spring creatures: bodies of joints and muscles that evolve to travel.
const Model& model();

} // namespace lifebench::creatures
