#pragma once

#include "ui/shell/model_ui.h"

namespace lifebench::creatures {

ModelUi modelUi();

} // namespace lifebench::creatures
