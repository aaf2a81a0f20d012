#pragma once

#include "core/run/model.h"

namespace lifebench::floys {

/// Ariel Dolan's Floys: a territorial flock that attacks strangers.
const Model& model();

} // namespace lifebench::floys
