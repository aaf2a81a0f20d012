#pragma once

#include "core/lab/search/atlas.h"

#include <QFontMetricsF>

class QPainter;

namespace lifebench::search {

/// The room that an atlas's axes take round its cells.
QMarginsF axisMargins(const QFontMetricsF& metrics);

/// In the painter's pen and font.
void paintAxes(QPainter& painter, const AtlasPlan& plan, const QRectF& cells);

/// The picture, cut to the cell, and the fitness if there is room for it.
void paintCell(QPainter& painter, const QRectF& cell, const QImage& picture, const QString& fitness);

QString fitnessLabel(const Elite& find);
/// Its fitness and each descriptor, a line for each.
QString placeInWords(const AtlasPlan& plan, const Elite& find);

} // namespace lifebench::search
