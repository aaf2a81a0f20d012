#pragma once

#include "core/base/parameters.h"

#include <QColor>

namespace lifebench::particles {

/// The name and colour of a species: from the view settings, or else the usual ones.
QString speciesName(const Parameters& view, int species);
QColor speciesColor(const Parameters& view, int species);

/// Black or white, whichever reads better on `ground`.
QColor inkOn(const QColor& ground);

} // namespace lifebench::particles
