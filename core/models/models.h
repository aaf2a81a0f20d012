#pragma once

#include "core/run/model.h"

namespace lifebench {

/// Every model, in the order in which they are offered.
const std::vector<const Model*>& allModels();

/// Throws InputError, listing the models, if there is none with this id.
const Model& modelNamed(const QString& id);

} // namespace lifebench
