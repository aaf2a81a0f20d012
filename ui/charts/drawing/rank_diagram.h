#pragma once

#include "ui/charts/drawing/plot.h"

namespace lifebench::charts {

/// Demšar's diagram: an axis of ranks along the top of the area, a line from each rank to its name beside the area,
/// and thick bars across the lines that cannot be told apart.
void addRankDiagram(Plot& plot, const PlotPlace& plotPlace, const Lettering& lettering);

} // namespace lifebench::charts
