#pragma once

#include "ui/document/model_ui.h"

namespace lifebench::creatures {

ModelUi modelUi();

} // namespace lifebench::creatures
