#pragma once

#include "ui/charts/plot.h"

namespace lifebench::charts {

struct GridShape {
    qsizetype columns;
    Arrangement arrangement;
    Form form;
};

/// Fills `room` row by row with plots whose areas have one size and line up.
QList<Plot> plotGrid(const QList<PlotSpec>& specs, const QRectF& room, GridShape shape, const Lettering& lettering);

} // namespace lifebench::charts
