#include "ui/view/scene.h"

#include <QPainter>

namespace lifebench {

void paintOverlay(QPainter& painter, const Stage& stage, const QRectF& widget) {
    // The margin leaves whole the marks that sit on a wall.
    const QRectF inside = stage.worldRect.adjusted(-2, -2, 2, 2) & widget;
    for (const QRectF& side : {QRectF(widget.topLeft(), QPointF(widget.right(), inside.top())),
                               QRectF(QPointF(widget.left(), inside.bottom()), widget.bottomRight()),
                               QRectF(widget.topLeft(), QPointF(inside.left(), widget.bottom())),
                               QRectF(QPointF(inside.right(), widget.top()), widget.bottomRight())}) {
        painter.fillRect(side, QColor(Stage::surround));
    }
    if (stage.highlight) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawEllipse(*stage.highlight, 12, 12);
    }
}

} // namespace lifebench
