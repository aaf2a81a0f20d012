#pragma once

#include "ui/shell/model_ui.h"

namespace lifebench::floys {

ModelUi modelUi();

} // namespace lifebench::floys
