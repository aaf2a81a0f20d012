#pragma once

#include "ui/charts/drawing/plot.h"

namespace lifebench::charts {

struct GridShape {
    qsizetype columns;
    Arrangement arrangement;
    Form form;
    QSizeF leastArea{0, 0};
};

/// Fills `room` row by row with plots whose areas have one size and line up. There are none if their labels do not
/// fit, or the areas would be smaller than the least.
QList<Plot> plotGrid(const QList<PlotSpec>& specs, const QRectF& room, GridShape shape, const Lettering& lettering);

} // namespace lifebench::charts
