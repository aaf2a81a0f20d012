#pragma once

#include "ui/shell/model_ui.h"

namespace lifebench::particles {

ModelUi modelUi();

} // namespace lifebench::particles
