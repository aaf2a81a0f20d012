#pragma once

#include "ui/charts/drawing/plot.h"

namespace lifebench::charts {

QRectF cellOf(const Plot& plot, const Patch& patch);

/// Writes each cell's value into it. If they do not all fit, it returns a key to the colours instead.
Legend addHeatNumbers(Plot& plot, const Lettering& lettering);

void paintPatches(QPainter& painter, const Plot& plot);

} // namespace lifebench::charts
