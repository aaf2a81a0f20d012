#pragma once

#include "ui/document/model_ui.h"

namespace lifebench::problems {

ModelUi modelUi();

} // namespace lifebench::problems
