#include "ui/models/creatures/arena/height_mark.h"

#include "ui/models/creatures/arena/lanes.h"
#include "ui/models/creatures/arena/scenery.h"

#include <QCoreApplication>
#include <QPainter>
#include <QRegularExpression>

namespace lifebench::creatures {

std::optional<double> leapOf(const Recording& recording) {
    static const QRegularExpression named(R"(\bheight\b)");
    const Conditions& goal = recording.conditions;
    const bool counts = goal.formula.contains(named) || goal.objectives.join(u' ').contains(named);
    return counts && recording.score.gait && !recording.score.broken ? std::optional(recording.score.gait->tally.peak)
                                                                     : std::nullopt;
}

void paintHeightMark(QPainter& painter, const Terrain* terrain, double height, const QTransform& toScreen,
                     const QRectF& place, const QColor& color) {
    const QPolygonF bar = toScreen.map(surfaceOf(terrain, toScreen, place).translated(0, height));
    painter.save();
    painter.setClipRect(place, Qt::IntersectClip);
    painter.setPen(QPen(color, 2, Qt::DashLine, Qt::FlatCap));
    painter.drawPolyline(bar);
    painter.restore();
    const QString text = QCoreApplication::translate("Label", "The lowest joint reaches %L1 m").arg(height, 0, 'f', 2);
    const double left = place.right() - tagSize(painter, text).width() - 4;
    paintTag(painter, {left, heightAt(bar, left)}, text, color);
}

} // namespace lifebench::creatures
