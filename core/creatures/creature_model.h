#pragma once

#include "core/base/model.h"

namespace lifebench::creatures {

/// Spring creatures: bodies of joints and muscles that evolve to travel.
const Model& model();

} // namespace lifebench::creatures
