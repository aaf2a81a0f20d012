#pragma once

// The saves of tom-mohr/particle-life-app: a ZIP of the rules, the particles and the physics.

#include "core/formats/own/opened.h"
#include "core/formats/peers/export_formats.h"

namespace lifebench {

/// Whether a rule table is written as that program copies one: tabs, and six decimals.
bool isTomMohrClipboard(const QString& text);

/// Any of its files may be missing. Its particles come as a run at step 0. Throws InputError, naming the file.
Opened importTomMohr(const QByteArray& archive, Seed seed);

Exported exportTomMohr(const ExportSource& source);

} // namespace lifebench
