#include "ui/view/scene.h"

#include <QPainter>
#include <QVector2D>

#include <algorithm>

namespace lifebench {

Stage::Projected Stage::project(const Mark& mark) const {
    const QVector4D place = toWidget * QVector4D(QVector2D(rolled({mark.x, mark.y})), mark.z, 1);
    const float away = std::max(place.w(), 0.1F);
    QColor color = QColor::fromRgba(mark.color);
    if (away > 1) {
        color.setAlphaF(color.alphaF() * std::max(3 - 2 * away, 0.3F));
    }
    return {place.toPointF() / away, std::clamp<double>(mark.size * scale / away, smallestMark, largestMark), color};
}

QPointF Stage::placeAt(QPointF position) const {
    const QPointF place = (position - worldRect().topLeft()) / scale;
    const QPointF inside(std::clamp(place.x(), 0.0, scene.world.width()),
                         std::clamp(place.y(), 0.0, scene.world.height()));
    return scene.wraps ? onTorus(inside - roll) : inside;
}

void paintOverlay(QPainter& painter, const Stage& stage, const QRectF& widget) {
    // The margin leaves whole the marks that sit on a wall.
    const QRectF world = stage.worldRect();
    const QRectF inside = stage.scene.masksOutside ? world.adjusted(-2, -2, 2, 2) & widget : widget;
    for (const QRectF& side : {QRectF(widget.topLeft(), QPointF(widget.right(), inside.top())),
                               QRectF(QPointF(widget.left(), inside.bottom()), widget.bottomRight()),
                               QRectF(widget.topLeft(), QPointF(inside.left(), widget.bottom())),
                               QRectF(QPointF(inside.right(), widget.top()), widget.bottomRight())}) {
        if (!side.isEmpty()) {
            painter.fillRect(side, QColor(Stage::surround));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (stage.highlight) {
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawEllipse(stage.highlight->center, stage.highlight->radius, stage.highlight->radius);
    }
    if (stage.brush) {
        painter.setPen(QPen(QColor(255, 255, 255, 190), 1.2, Qt::DashLine));
        painter.drawEllipse(stage.brush->center, stage.brush->radius, stage.brush->radius);
    }
}

} // namespace lifebench
