#include "ui/models/creatures/arena/lanes.h"

#include "ui/charts/figure/figure.h"
#include "ui/matrix/ink.h"

#include <QPainter>

#include <algorithm>

namespace lifebench::creatures {

QColor racerColor(std::size_t racer) {
    return seriesColor(racer);
}

Lanes::Lanes(std::size_t racers, const QRectF& place, double line)
    : m_racers(racers), m_place(place), m_width(std::min(std::max(1.2 * line, 0.06 * place.height()),
                                                         0.48 * place.height() / static_cast<double>(racers))) {}

double Lanes::liftOf(std::size_t racer) const {
    return edgeOf(racer) + 0.4 * m_width;
}

void Lanes::paint(QPainter& painter, const QPolygonF& surface) const {
    QPolygonF band = surface.translated(0, -m_width);
    std::reverse_copy(surface.begin(), surface.end(), std::back_inserter(band));
    painter.save();
    for (std::size_t racer = 0; racer < m_racers; ++racer) {
        painter.setPen(QPen(racerColor(racer).darker(130), std::min(1.0, m_width / 8))); // It shows each hurdle.
        painter.setBrush(blended(racerColor(racer), Qt::white, 0.62F));
        painter.drawPolygon(band.translated(0, -edgeOf(racer)));
    }
    painter.restore();
}

void Lanes::writeOn(QPainter& painter, std::size_t racer, const QPolygonF& surface, const QString& text) const {
    const double lowest = m_place.bottom() - 2;
    const double highest = std::min(lowest, m_place.top() + static_cast<double>(m_racers + 3) * m_width);
    // On a slope the lanes come into the picture further to the right.
    double left = m_place.left() + 2;
    while (heightAt(surface, left) > lowest && left < m_place.center().x()) {
        left += 1;
    }
    left = heightAt(surface, left) > lowest ? m_place.left() + 2 : left;
    const double ground = std::clamp(heightAt(surface, left), highest, lowest);
    const double scale = std::min(1.0, 1.1 * m_width / painter.fontMetrics().height());
    painter.save();
    painter.translate(left, ground - edgeOf(racer) - m_width / 2);
    painter.scale(scale, scale);
    paintTag(painter, {}, painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qRound(m_place.width() / 3 / scale)),
             racerColor(racer));
    painter.restore();
}

double heightAt(const QPolygonF& line, double x) {
    const auto after = std::find_if(line.begin(), line.end(), [&](QPointF point) { return point.x() > x; });
    if (after == line.begin() || after == line.end()) {
        return (after == line.end() ? line.back() : line.front()).y();
    }
    const QPointF before = *(after - 1);
    return std::lerp(before.y(), after->y(), (x - before.x()) / (after->x() - before.x()));
}

QSizeF tagSize(const QPainter& painter, const QString& text) {
    const QFontMetricsF metrics(painter.fontMetrics());
    return {metrics.horizontalAdvance(text) + 10, 0.9 * metrics.height()};
}

void paintTag(QPainter& painter, QPointF anchor, const QString& text, const QColor& color) {
    const QSizeF size = tagSize(painter, text);
    const QRectF box(anchor - QPointF(0, size.height() / 2), size);
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(inkOn(color));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine, text);
    painter.restore();
}

} // namespace lifebench::creatures
