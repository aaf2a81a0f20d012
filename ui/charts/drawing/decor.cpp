#include "ui/charts/drawing/decor.h"

#include "ui/charts/drawing/heat_map.h"
#include "ui/charts/figure/plot_geometry.h"

#include <QPainter>

#include <cmath>

namespace lifebench::charts {
namespace {

class DataPainter {
public:
    DataPainter(QPainter& painter, const Plot& plot, const QColor& ink, bool forPrint)
        : m_painter(painter), m_plot(plot), m_chart(plot.spec.chart), m_ink(ink), m_forPrint(forPrint),
          m_pitch(pitchOf(m_chart)) {}

    [[nodiscard]] QList<Band> bandsOf(const Series& series) const;
    void paintBars(const Series& series) const;
    [[nodiscard]] QList<Curve> curvesOf(const Series& series) const;
    void paintDots() const;
    void paintLonePoints(const QList<Curve>& curves) const;
    void paintBox(const BoxSummary& box, double x) const;
    void paintCloud(const Cloud& cloud) const;
    void paintMarkers() const;

private:
    /// The stretches of a line between its gaps, as distances along the axes, cut to x and thinned.
    [[nodiscard]] QList<QList<QPointF>> stretchesOf(const QList<QPointF>& points, Trace trace) const;
    [[nodiscard]] QPointF placeWithin(QPointF distances) const;
    [[nodiscard]] qsizetype patternOf(const QString& name) const;
    void fillWith(const QColor& color) const;

    QPainter& m_painter;
    const Plot& m_plot;
    const Chart& m_chart;
    QColor m_ink;
    bool m_forPrint;
    double m_pitch;
};

QList<QList<QPointF>> DataPainter::stretchesOf(const QList<QPointF>& points, Trace trace) const {
    QList<QList<QPointF>> stretches(1);
    for (const QPointF point : points) {
        const QPointF along(m_plot.x.distanceOf(point.x()), m_plot.y.distanceOf(point.y()));
        if (trace == Trace::Steps && !stretches.back().isEmpty() && !std::isnan(along.x())) {
            stretches.back() << QPointF(along.x(), stretches.back().back().y());
        }
        if (!std::isnan(along.x()) && !std::isnan(along.y())) {
            stretches.back() << along;
        } else if (!stretches.back().isEmpty()) {
            stretches.emplace_back();
        }
    }
    const int columns = std::max(1, static_cast<int>(m_plot.x.length * (m_forPrint ? 4 : 0.5)));
    for (QList<QPointF>& stretch : stretches) {
        stretch = thinned(stretch, {-0.01, m_plot.x.length + 0.01}, columns);
    }
    return stretches;
}

QPointF DataPainter::placeWithin(QPointF distances) const {
    return m_plot.placeAt(
        {std::clamp(distances.x(), 0.0, m_plot.x.length), std::clamp(distances.y(), 0.0, m_plot.y.length)});
}

qsizetype DataPainter::patternOf(const QString& name) const {
    const qsizetype index = indexIn(m_plot.spec.legend, name);
    return index < 0 ? 0 : m_plot.spec.legend[index].pattern;
}

void DataPainter::fillWith(const QColor& color) const {
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
}

QList<Band> DataPainter::bandsOf(const Series& series) const {
    QList<QPointF> upper;
    QList<QPointF> lower;
    for (const Spread& spread : series.band) {
        const bool known = !std::isnan(spread.y.low) && !std::isnan(spread.y.high);
        upper << QPointF(spread.x, known ? spread.y.high : std::nan(""));
        lower << QPointF(spread.x, known ? spread.y.low : std::nan(""));
    }
    // Many bands on top of each other would bury the lines.
    const float opacity = std::clamp(0.7F / static_cast<float>(m_chart.series.size()), 0.08F, 0.2F);
    const auto within = [this](QList<QPointF> edge) {
        for (QPointF& point : edge) {
            point.setY(std::clamp(point.y(), 0.0, m_plot.y.length));
        }
        return edge;
    };
    const QList<QList<QPointF>> tops = stretchesOf(upper, series.trace);
    const QList<QList<QPointF>> bottoms = stretchesOf(lower, series.trace);
    QList<Band> bands;
    for (qsizetype index = 0; index < tops.size(); ++index) {
        if (tops[index].size() > 1) {
            bands << Band{within(tops[index]), within(bottoms[index]),
                          faded(series.color, series.trace == Trace::Area ? 1 : opacity)};
        }
    }
    return bands;
}

void DataPainter::paintBars(const Series& series) const {
    const Axis& x = m_plot.x;
    // Bars too thin for a gap merge into an area, whose shade shows how many of them reach each height.
    const double half = m_pitch * (m_pitch / x.range.span() * x.length >= 3 ? 0.4 : 0.5);
    for (const QPointF point : series.points) {
        const QRectF bar = QRectF(placeWithin({x.distanceOf(point.x() - half), m_plot.y.distanceOf(point.y())}),
                                  placeWithin({x.distanceOf(point.x() + half), m_plot.y.distanceOf(0)}))
                               .normalized();
        if (bar.width() > 0 && bar.height() > 0) {
            m_painter.fillRect(bar, series.color);
        }
    }
}

QList<Curve> DataPainter::curvesOf(const Series& series) const {
    const QPen pen = linePen(series.color, m_forPrint ? patternOf(series.name) : 0);
    QList<Curve> curves;
    for (const QList<QPointF>& stretch : stretchesOf(series.points, series.trace)) {
        for (const QList<QPointF>& piece : cutTo(stretch, {-0.01, m_plot.y.length + 0.01})) {
            curves << Curve{piece, pen};
        }
    }
    return curves;
}

void DataPainter::paintLonePoints(const QList<Curve>& curves) const {
    for (const Curve& curve : curves) {
        if (curve.points.size() == 1) {
            fillWith(curve.pen.color());
            paintDot(m_painter, m_plot.placeAt(curve.points.front()), 2, 0);
        }
    }
}

/// From left to right, whatever their series, so that where dots crowd no series buries another.
void DataPainter::paintDots() const {
    std::vector<std::pair<QPointF, const Series*>> dots;
    for (const Series& series : m_chart.series) {
        for (const QPointF point : series.trace == Trace::Dots ? series.points : QList<QPointF>()) {
            if (m_plot.shows(point)) {
                dots.emplace_back(m_plot.placeOf(point), &series);
            }
        }
    }
    std::stable_sort(dots.begin(), dots.end(), [](const auto& a, const auto& b) { return a.first.x() < b.first.x(); });
    const double radius = std::clamp(0.6 * m_pitch / m_plot.x.range.span() * m_plot.x.length, 1.4, 3.0);
    for (const auto& [place, series] : dots) {
        fillWith(series->color);
        paintDot(m_painter, place, radius, patternOf(series->name));
    }
}

/// It ends where the scale does, and stays open there if it goes on beyond a break.
void DataPainter::paintBox(const BoxSummary& box, double x) const {
    constexpr double half = 0.3;
    const Axis& y = m_plot.y;
    const auto place = [&](double aside, double value) {
        return m_plot.placeAt(
            {m_plot.x.distanceOf(x + aside), std::clamp(y.distanceOf(value), y.stretch.low, y.stretch.high)});
    };
    const auto reachesScale = [&](Range part) {
        return !std::isnan(part.low) && !std::isnan(part.high) &&
               (y.holds(part.low) || y.holds(part.high) || place(0, part.low) != place(0, part.high));
    };
    const auto drawAcross = [&](double value) {
        if (y.holds(value) && y.shows(value)) {
            m_painter.drawLine(place(-half, value), place(half, value));
        }
    };
    if (box.dots.isEmpty()) {
        return;
    }
    m_painter.setPen(QPen(box.color, 1));
    for (const Range whisker : {Range{box.whiskers.low, box.quartiles.low}, {box.quartiles.high, box.whiskers.high}}) {
        if (reachesScale(whisker)) {
            m_painter.drawLine(place(0, whisker.low), place(0, whisker.high));
        }
    }
    if (const auto [low, high] = box.quartiles; reachesScale(box.quartiles)) {
        m_painter.fillRect(QRectF(place(-half, high), place(half, low)).normalized(), faded(box.color, 0.15F));
        m_painter.drawLines(
            {QLineF(place(-half, low), place(-half, high)), QLineF(place(half, low), place(half, high))});
        drawAcross(low);
        drawAcross(high);
    }
    fillWith(faded(box.color, 0.85F));
    const double radius = std::clamp(0.09 * m_plot.x.length / m_plot.x.range.span(), 1.3, 2.4);
    for (const Dot& dot : box.dots) {
        if (y.holds(dot.at.y()) && m_plot.shows(dot.at)) {
            paintDot(m_painter, m_plot.placeOf(dot.at), radius, 0);
        }
    }
    m_painter.setPen(QPen(m_ink, 1.6, Qt::SolidLine, Qt::FlatCap));
    drawAcross(box.median);
}

void DataPainter::paintCloud(const Cloud& cloud) const {
    const qsizetype pattern = patternOf(cloud.name);
    fillWith(cloud.color);
    for (const Dot& dot : cloud.dots) {
        if (m_plot.shows(dot.at)) {
            paintDot(m_painter, m_plot.placeOf(dot.at), cloud.radius, pattern);
        }
    }
}

void DataPainter::paintMarkers() const {
    m_painter.setPen(QPen(faded(m_ink, 0.55F), 1, Qt::DashLine));
    double last = -10;
    for (const Marker& marker : m_chart.markers) {
        const double x = m_plot.x.distanceOf(marker.x);
        // A drag logs an event at every step, which would paint a solid block.
        if (m_plot.x.shows(marker.x) && x - last >= 4) {
            m_painter.drawLine(m_plot.placeAt({x, m_plot.y.length}), m_plot.placeAt({x, 0}));
            last = x;
        }
    }
}

} // namespace

void paintData(QPainter& painter, Canvas& canvas, const Plot& plot, const QColor& ink, bool forPrint) {
    const Chart& chart = plot.spec.chart;
    const DataPainter data(painter, plot, ink, forPrint);
    paintPatches(painter, plot);
    QList<Band> bands;
    QList<Curve> curves;
    for (const Series& series : chart.series) {
        bands << data.bandsOf(series);
        if (series.trace == Trace::Bars) {
            data.paintBars(series);
        } else if (series.trace != Trace::Dots && series.trace != Trace::Area) {
            curves << data.curvesOf(series);
        }
    }
    canvas.paint(painter, plot, bands, curves, ink);
    data.paintLonePoints(curves);
    for (double x = 0; const BoxSummary& box : chart.boxes) {
        data.paintBox(box, x++);
    }
    for (const Cloud& cloud : chart.clouds) {
        data.paintCloud(cloud);
    }
    data.paintMarkers();
    data.paintDots();
}

} // namespace lifebench::charts
