#pragma once

#include "ui/charts/drawing/sketch.h"
#include "ui/charts/figure/figure.h"

#include <QPen>

namespace lifebench::charts {

using Legend = QList<LegendEntry>;

/// One entry for each name. Hidden ones keep their place, so that hiding changes no other's pattern.
Legend legendOf(const QList<Chart>& charts, const QStringList& hidden);

/// All that can be hidden.
QStringList namesIn(const QList<Chart>& charts);

/// The place of this name in the legend, or -1.
qsizetype indexIn(const Legend& legend, const QString& name);

/// The entries in as many columns as `width` allows, centred below the origin. Numbers count from 1.
Sketch legendSketch(const Legend& legend, double width, const Lettering& lettering, bool numbered = false);

/// Pattern 0 is solid.
QPen linePen(const QColor& color, qsizetype pattern);

/// With the painter's brush. Pattern 0 is a disc, and the others cover about as much.
void paintDot(QPainter& painter, QPointF at, double radius, qsizetype pattern);

void paintSymbol(QPainter& painter, const LegendEntry& entry, double line, bool dashes);

} // namespace lifebench::charts
