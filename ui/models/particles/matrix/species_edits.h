#pragma once

#include "ui/document/document.h"

class QWidget;

namespace lifebench::particles {

/// Each is one undo step.
void renameSpecies(Document& document, int species, const QString& name);
void askForSpeciesColor(Document& document, int species, QWidget* parent);

} // namespace lifebench::particles
