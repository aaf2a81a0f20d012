#pragma once

#include "ui/charts/figure.h"

#include <QSizeF>

class QPainter;

namespace lifebench {

/// Figures are laid out in units of 1/96 inch, whatever they are drawn on.
constexpr int unitsPerInch = 96;

/// Draws the figure for print, on white. Charts go one above the other where there is room, and else in columns;
/// if that is not enough, everything shrinks. Throws InputError if the text would become unreadable.
void paintFigure(QPainter& painter, const Figure& figure, QSizeF size, double fontPoints);

} // namespace lifebench
