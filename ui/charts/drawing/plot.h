#pragma once

#include "ui/charts/drawing/axis.h"
#include "ui/charts/drawing/legend.h"

namespace lifebench::charts {

/// A chart as a part of its figure: without what is hidden, and with the axes that it shares.
struct PlotSpec {
    Chart chart;
    QString heading;
    AxisSpec x;
    AxisSpec y;
    Range heat{};    ///< The values at the ends of a heat map's colours.
    Legend legend{}; ///< Gives each name its pattern.
    Legend below{};  ///< What a legend of the chart's own shows.
};

/// Ways to find room for names, in the order in which they are tried.
enum class Form {
    Plain,
    Compact, ///< Boxes lie sideways, dots are numbered, and a rank diagram has its names on one side.
    Turned,  ///< As Compact, but boxes stand, with their names turned, and dots are labelled wherever there is room.
};

/// What the layout offers a plot.
struct PlotPlace {
    QSizeF area;       ///< Within the axes.
    QMarginsF margins; ///< Round them. A plot that needs more simply takes it, and is asked again.
    double nameWidth;  ///< Names beside the plot wrap at this.
    Form form = Form::Plain;
    const PlotSpec* leftNeighbour = nullptr; ///< What it says on its left axis need not be repeated.
    bool labelsX = true;
};

/// A chart laid out.
struct Plot {
    PlotSpec spec;
    QRectF area;
    Axis x{};
    Axis y{};
    bool sideways = false; ///< x runs down and y to the right.
    Sketch sketch{};
    double overhang = 0; ///< Kept free on the right, or the plot would twitch as ticks come and go.

    /// The point that lies at these distances along the axes.
    [[nodiscard]] QPointF placeAt(QPointF distances) const;
    [[nodiscard]] QPointF placeOf(QPointF point) const;
    [[nodiscard]] bool shows(QPointF point) const { return x.shows(point.x()) && y.shows(point.y()); }
    [[nodiscard]] QRectF bounds() const { return sketch.bounds(area.adjusted(0, 0, overhang, 0)); }
};

/// With the top left corner of its area at the origin.
Plot plotFor(const PlotSpec& spec, const PlotPlace& plotPlace, const Lettering& lettering);

} // namespace lifebench::charts
