#pragma once

#include "ui/document/model_ui.h"

namespace lifebench::particles {

ModelView* createView(Session& session, Banner& banner);

} // namespace lifebench::particles
