#pragma once

#include "ui/shell/model_ui.h"

namespace lifebench::particles {

ModelView* createView(Session& session, Banner& banner);

} // namespace lifebench::particles
