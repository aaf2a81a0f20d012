#pragma once

#include "ui/document/model_ui.h"

namespace lifebench::floys {

ModelUi modelUi();

} // namespace lifebench::floys
