#pragma once

#include "ui/charts/drawing/canvas.h"

namespace lifebench::charts {

/// Draws a plot's bars, boxes, dots and markers, and has the canvas draw its lines and bands. Everything is cut to the
/// axes here, because SVG ignores clipping. Print gets finer detail, and dashes that tell lines apart in greyscale.
void paintData(QPainter& painter, Canvas& canvas, const Plot& plot, const QColor& ink, bool forPrint);

} // namespace lifebench::charts
