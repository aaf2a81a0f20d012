#pragma once

#include "core/models/creatures/census.h"
#include "ui/charts/figure/figure.h"

class QWidget;

namespace lifebench {
class Session;
}

namespace lifebench::creatures {

/// The shares of the species that were ever largest, and of all others together, through the generations.
Figure speciesFigure(const Census& census);

/// Shows that figure for a session's run.
QWidget* createSpeciesPanel(Session& session);

} // namespace lifebench::creatures
