#pragma once

#include "ui/document/model_ui.h"

namespace lifebench::particles {

ModelUi modelUi();

} // namespace lifebench::particles
