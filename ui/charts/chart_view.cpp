#include "ui/charts/chart_view.h"

#include "core/support/error.h"
#include "ui/charts/plot_geometry.h"
#include "ui/widgets/messages.h"

#include <QLocale>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace lifebench {

ChartView::ChartView() : m_plot(m_scene) {
    setScene(&m_scene);
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setAcceptDrops(false);
    setMinimumSize(110, 90);
    setAccessibleDescription(
        tr("The wheel or + and - zoom, a drag or the arrows pan, and a double click or Home shows everything."));
}

void ChartView::setChart(Chart chart) {
    m_chart = std::move(chart);
    setAccessibleName(m_chart.title);
    redraw();
}

void ChartView::redraw() {
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.88);
    const QRectF area = viewport()->rect();
    setSceneRect(area);
    m_plot.show(m_chart, {.ink = palette().color(QPalette::Text), .font = small}, area);
}

double ChartView::xAt(double position) const {
    const Range range = m_plot.xRange();
    return range.low + (position - plotArea().left()) / std::max(plotArea().width(), 1.0) * range.span();
}

QString ChartView::readOut(double position) const {
    const double x = xAt(position);
    QStringList lines;
    for (const Series& series : m_chart.series) {
        if (!series.points.isEmpty()) {
            const QPointF point = nearestPoint(series.points, x);
            if (lines.isEmpty()) {
                lines << tr("%1 %L2").arg(m_chart.xTitle).arg(point.x(), 0, 'g', 15);
            }
            lines << tr("%1: %2 %3").arg(series.name, locale().toString(point.y(), 'g', 4), m_chart.unit);
        }
    }
    const double reach = xAt(position + 4) - x;
    const auto marker = std::find_if(m_chart.markers.rbegin(), m_chart.markers.rend(),
                                     [&](const Marker& each) { return std::abs(each.x - x) <= reach; });
    if (marker != m_chart.markers.rend()) {
        lines << tr("Changed: %1").arg(excerpt(marker->text));
    }
    return lines.join(u'\n');
}

const Dot* ChartView::dotAt(QPointF position) const {
    const Dot* nearest = nullptr;
    double least = 7;
    const auto search = [&](const QList<Dot>& dots) {
        for (const Dot& dot : dots) {
            const double gap = QLineF(position, placeOf(dot.at)).length();
            nearest = gap < least ? &dot : nearest;
            least = std::min(least, gap);
        }
    };
    for (const BoxSummary& box : m_chart.boxes) {
        search(box.dots);
    }
    for (const Cloud& cloud : m_chart.clouds) {
        search(cloud.dots);
    }
    return nearest;
}

QString ChartView::textAt(QPointF position) const {
    for (const Patch& patch : m_chart.patches) {
        if (QRectF(placeOf(patch.at + QPointF(-0.5, 0.5)), placeOf(patch.at + QPointF(0.5, -0.5))).contains(position)) {
            return patch.text;
        }
    }
    if (const Dot* dot = dotAt(position)) {
        return dot->text;
    }
    return plotArea().contains(position) ? readOut(position.x()) : QString();
}

void ChartView::request(Range range) {
    Chart whole = m_chart;
    whole.xRange.reset();
    const Range all = xRangeOf(whole);
    if (range.span() >= all.span()) {
        Q_EMIT xRangeWanted(std::nullopt);
    } else {
        const double low = std::clamp(range.low, all.low, all.high - range.span());
        Q_EMIT xRangeWanted(Range{low, low + range.span()});
    }
}

void ChartView::zoom(double factor, double aroundX) {
    const double leastSpan = std::min(m_chart.clouds.isEmpty() ? 4 : 0.01, m_plot.xRange().span());
    const Range now = m_plot.xRange();
    const double share = std::max(1 / factor, leastSpan / now.span());
    request({aroundX - (aroundX - now.low) * share, aroundX + (now.high - aroundX) * share});
}

void ChartView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    redraw();
}

void ChartView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        redraw();
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.3, event->angleDelta().y() / 120.0), xAt(event->position().x()));
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    m_grabbedX = xAt(event->position().x());
    if (const Dot* dot = dotAt(event->position())) {
        Q_EMIT dotClicked(dot->id);
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const double shift = m_grabbedX - xAt(event->position().x());
        request({m_plot.xRange().low + shift, m_plot.xRange().high + shift});
    } else {
        viewport()->setCursor(dotAt(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(textAt(event->position())), this);
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    Q_EMIT xRangeWanted(std::nullopt);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const Range now = m_plot.xRange();
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 0.5 : 2, (now.low + now.high) / 2);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const double shift = now.span() * (key == Qt::Key_Left ? -0.2 : 0.2);
        request({now.low + shift, now.high + shift});
    } else if (key == Qt::Key_Home) {
        Q_EMIT xRangeWanted(std::nullopt);
    } else {
        event->ignore();
    }
}

} // namespace lifebench
