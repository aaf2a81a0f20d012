#pragma once

#include "core/run/model.h"

namespace lifebench::problems {

ModelInfo declarations();

} // namespace lifebench::problems
