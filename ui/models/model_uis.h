#pragma once

#include "ui/charts/figure/setting_text.h"
#include "ui/document/model_ui.h"

namespace lifebench {

/// One for each model, in the order of the buttons that switch between them.
const std::vector<ModelUi>& allModelUis();

const ModelUi& uiOf(const Model& model);

/// Calls the cells of tables as that world does.
CellNamer cellNamerOf(const Preset& world);

} // namespace lifebench
