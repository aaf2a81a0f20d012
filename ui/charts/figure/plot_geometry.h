#pragma once

#include "ui/charts/figure/figure.h"

namespace lifebench::charts {

/// The line cut to `x`, with only the first, lowest, highest and last point in each of `columns`, so that spikes
/// and steps survive.
QList<QPointF> thinned(const QList<QPointF>& points, Range x, int columns);

/// The pieces of a line that lie within `y`. SVG ignores clipping, so the data itself must be cut.
QList<QList<QPointF>> cutTo(const QList<QPointF>& points, Range y);

/// The point whose x is nearest. The list must not be empty.
QPointF nearestPoint(const QList<QPointF>& points, double x);

} // namespace lifebench::charts
