#pragma once

#include "ui/document/model_ui.h"

namespace lifebench::ecosystem {

ModelUi modelUi();

} // namespace lifebench::ecosystem
