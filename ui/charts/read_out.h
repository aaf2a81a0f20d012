#pragma once

#include "ui/charts/drawing/figure_layout.h"

namespace lifebench::charts {

/// The plot whose area is nearest. There must be one.
qsizetype plotNear(const Drawing& drawing, QPointF place);

/// The nearest dot of a box or a cloud, or null if none is within reach.
const Dot* dotAt(const Plot& plot, QPointF place);

/// The values of the series, and any change, at this x in the drawing.
QString valuesAt(const Plot& plot, double x);

/// What a tooltip says here.
QString textAt(const Plot& plot, QPointF place);

} // namespace lifebench::charts
