#pragma once

#include "core/run/preset.h"

#include <QColor>

namespace lifebench::particles {

/// The user's name for a species; failing that, its colour's if it has a usual one, or else its number.
QString speciesName(const Preset& preset, int species);

/// The colour of each species: its group's, its own, or the palette's.
QList<QColor> speciesColors(const Preset& preset);

/// The palette from slow, at 0, to fast, at 1.
QColor speedColor(const Parameters& view, float share);

} // namespace lifebench::particles
