#pragma once

#include "ui/charts/drawing/plot.h"

namespace lifebench::charts {

/// Where a figure is shown.
enum class Medium {
    Print,
    Screen,     ///< The title is left to the window, and hidden names stay in the legend to be brought back.
    BareScreen, ///< The legend is left to the window too.
};

QString withUnit(const QString& quantity, const QString& unit);

/// The entries that are written out on this medium.
Legend shownEntries(Legend legend, Medium medium);

/// Decides what each chart's heading and axes say, and which of them are shared.
QList<PlotSpec> plotSpecsOf(const Figure& figure, Medium medium);

} // namespace lifebench::charts
