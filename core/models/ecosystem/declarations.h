#pragma once

#include "core/run/model.h"

namespace lifebench::ecosystem {

ModelInfo declarations();

} // namespace lifebench::ecosystem
