#pragma once

#include "ui/charts/drawing/plot.h"

namespace lifebench::charts {

/// Writes each line's name to the right of the plot, with a stroke in its colour that leads to its end.
void addLineNames(Plot& plot, const Lettering& lettering);

/// Writes the numbers of the markers above the plot. Those that would touch share a label, such as "3–5".
void addMarkerNumbers(Plot& plot, const Lettering& lettering);

} // namespace lifebench::charts
