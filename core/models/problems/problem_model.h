#pragma once

#include "core/run/model.h"

namespace lifebench::problems {

const Model& model();

} // namespace lifebench::problems
