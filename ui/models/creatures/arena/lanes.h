#pragma once

#include <QColor>
#include <QPolygonF>

class QPainter;

namespace lifebench::creatures {

/// The colour of the racer at this place in the list.
QColor racerColor(std::size_t racer);

/// The lanes of a race, which lie one behind the other above the ground, with the first racer's at the back.
class Lanes {
public:
    /// `line` is the height of a line of text.
    Lanes(std::size_t racers, const QRectF& place, double line);

    /// How far up the picture this racer is drawn.
    [[nodiscard]] double liftOf(std::size_t racer) const;
    /// Whether a lane is wide enough to be written on.
    [[nodiscard]] bool holdText() const { return m_width >= leastForText; }

    /// `surface` is the ground's, in the picture.
    void paint(QPainter& painter, const QPolygonF& surface) const;
    /// At the left end of the racer's lane, where it stays when the racer is out of sight.
    void writeOn(QPainter& painter, std::size_t racer, const QPolygonF& surface, const QString& text) const;

private:
    static constexpr double leastForText = 9;

    /// That of the lane's near edge.
    [[nodiscard]] double edgeOf(std::size_t racer) const { return static_cast<double>(m_racers - 1 - racer) * m_width; }

    std::size_t m_racers;
    QRectF m_place;
    double m_width;
};

/// Where a line that runs from left to right passes `x`.
double heightAt(const QPolygonF& line, double x);

QSizeF tagSize(const QPainter& painter, const QString& text);
/// Text on a patch of colour, with the middle of its left side at `anchor`.
void paintTag(QPainter& painter, QPointF anchor, const QString& text, const QColor& color);

} // namespace lifebench::creatures
