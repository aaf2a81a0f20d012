#pragma once

#include "ui/charts/plot.h"

#include <QGraphicsItem>

namespace lifebench {

QColor faded(QColor color, float opacity);

/// What a Plot draws beside its lines and numeric axes: markers, bands, boxes, dots, heat maps and categories.
/// Everything is cut to the axes here, because SVG ignores clipping.
class Decor : public QGraphicsItem {
public:
    explicit Decor(QGraphicsItem* parent) : QGraphicsItem(parent) {}

    void setContent(const Chart& chart, const PlotStyle& style, Range x, Range y);
    void setArea(const QRectF& area);

    /// The room that category labels need round a chart of this size.
    [[nodiscard]] QMargins margins(QSizeF size) const;
    [[nodiscard]] QPointF placeOf(QPointF point) const;

    [[nodiscard]] QRectF boundingRect() const override { return parentItem()->boundingRect(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    [[nodiscard]] QPointF placeWithin(double x, double y) const;
    [[nodiscard]] int labelLines() const;
    void paintMarkers(QPainter& painter) const;
    void paintBand(QPainter& painter, const Series& series) const;
    void paintBox(QPainter& painter, const BoxSummary& box, double x) const;
    void paintCloud(QPainter& painter, const Cloud& cloud) const;
    void paintPatches(QPainter& painter) const;
    void paintCategories(QPainter& painter) const;

    Chart m_content;
    PlotStyle m_style;
    Range m_x;
    Range m_y;
    QRectF m_area;
};

} // namespace lifebench
