#pragma once

#include "ui/charts/drawing/plot.h"

#include <QGraphicsScene>

class QAreaSeries;
class QCategoryAxis;
class QChart;
class QLineSeries;

namespace lifebench::charts {

/// Points are distances along the plot's axes, which have dealt with logarithms and infinite values.
struct Curve {
    QList<QPointF> points;
    QPen pen;
};

struct Band {
    QList<QPointF> upper;
    QList<QPointF> lower;
    QColor color;
};

/// Draws the grid, bands and lines of a plot. It is the only place that knows Qt Charts, which newer
/// versions of Qt deprecate. No text passes through it, since Qt Charts would elide it, drop it or read it as HTML.
class Canvas {
public:
    Canvas();

    void paint(QPainter& painter, const Plot& plot, const QList<Band>& bands, const QList<Curve>& curves,
               const QColor& ink);

private:
    void showBands(const QList<Band>& bands);
    void showCurves(const QList<Curve>& curves);
    void fitTo(const QRectF& area);

    QGraphicsScene m_scene;

    // The scene owns these. They are used again, because making them takes longer than drawing them.
    QChart* m_chart;
    QCategoryAxis* m_across;
    QCategoryAxis* m_up;
    QList<QAreaSeries*> m_areas;
    QList<QLineSeries*> m_lines;
};

} // namespace lifebench::charts
