#pragma once

#include "ui/charts/figure.h"

namespace lifebench {

/// A step of 1, 2 or 5 times a power of ten that cuts `span` into at most `most` parts.
double roundInterval(double span, double most);

/// The chart's own range if it has one; else that of its data.
Range xRangeOf(const Chart& chart);

/// The chart's own range if it has one; else round numbers just outside what is visible in `x`.
Range yRangeOf(const Chart& chart, Range x, double mostTicks);

/// The line cut to `x`, with only the lowest and highest point in each of `columns`, so that spikes survive.
QList<QPointF> thinned(const QList<QPointF>& points, Range x, int columns);

/// The pieces of a line that lie within `y`. SVG ignores clipping, so the data itself must be cut.
QList<QList<QPointF>> cutTo(const QList<QPointF>& points, Range y);

/// The point whose x is nearest. The list must not be empty.
QPointF nearestPoint(const QList<QPointF>& points, double x);

} // namespace lifebench
