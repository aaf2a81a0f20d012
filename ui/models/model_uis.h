#pragma once

#include "ui/document/model_ui.h"

namespace lifebench {

/// One for each model, in the order of the buttons that switch between them.
const std::vector<ModelUi>& allModelUis();

const ModelUi& uiOf(const Model& model);

} // namespace lifebench
