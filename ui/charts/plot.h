#pragma once

#include "ui/charts/figure.h"

#include <QFont>
#include <QGraphicsWidget>
#include <QPen>

class QChart;

class QLineSeries;
class QValueAxis;

namespace lifebench {

class Decor;

struct PlotStyle {
    QColor ink;
    QFont font;
    bool forPrint = false;    ///< Finer detail, and dashes that tell lines apart in greyscale.
    bool showsHeading = true; ///< Otherwise the chart's title joins the unit on the y axis.
};

/// Pattern 0 is solid; the others tell lines apart in greyscale.
QPen linePen(const QColor& color, std::size_t pattern);

/// Draws a Chart. It is the only place that knows Qt Charts, which newer versions of Qt deprecate.
class Plot {
public:
    explicit Plot(QGraphicsScene& scene);

    void show(const Chart& chart, const PlotStyle& style, const QRectF& geometry);

    /// Moves the y axis right and the far edge left, to line up with other plots.
    void narrowTo(double left, double right);

    [[nodiscard]] QRectF plotArea() const;
    /// Where a point of the data lies in the scene.
    [[nodiscard]] QPointF placeOf(QPointF point) const;
    [[nodiscard]] Range xRange() const { return m_xRange; }

private:
    void showAxes(const Chart& chart, const PlotStyle& style, Range y, QSizeF size);
    void showLines(const Chart& chart, const PlotStyle& style, Range y, int columns);
    void layOut();

    // The scene owns these.
    QChart* m_chart;
    QValueAxis* m_xAxis;
    QValueAxis* m_yAxis;
    Decor* m_decor;
    QList<QLineSeries*> m_lines;

    Range m_xRange;
};

} // namespace lifebench
