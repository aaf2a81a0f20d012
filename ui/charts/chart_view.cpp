#include "ui/charts/chart_view.h"

#include "ui/charts/read_out.h"
#include "ui/widgets/messages.h"

#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace lifebench {
namespace {

bool canZoom(const Chart& chart) {
    return chart.xCategories.isEmpty() && chart.ranking.ranks.isEmpty();
}

} // namespace

ChartView::ChartView() {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(20);
    viewport()->setMouseTracking(true);
    setMinimumSize(110, 90);
    setAccessibleDescription(
        tr("The wheel or + and - zoom, a drag or the arrows pan, and a double click or Home shows everything."));
    setChart({});
}

void ChartView::setFigure(Figure figure) {
    const auto sameAxis = [](const Chart& a, const Chart& b) { return a.key == b.key && a.xTitle == b.xTitle; };
    if (!std::equal(figure.charts.cbegin(), figure.charts.cend(), m_figure.charts.cbegin(), m_figure.charts.cend(),
                    sameAxis)) {
        m_zoom.reset();
    }
    figure.hidden << m_figure.hidden;
    figure.hidden.removeDuplicates();
    m_figure = std::move(figure);
    m_medium = charts::Medium::Screen;
    if (!m_figure.title.isEmpty()) {
        setAccessibleName(m_figure.title);
    }
    redraw();
}

void ChartView::replaceFigure(Figure figure) {
    m_figure.hidden.clear();
    setFigure(std::move(figure));
}

void ChartView::setChart(Chart chart) {
    setAccessibleName(chart.title);
    m_zoom = std::exchange(chart.xRange, {});
    m_figure = {.title = {}, .charts = {chart}, .hidden = m_figure.hidden};
    m_medium = charts::Medium::BareScreen;
    redraw();
}

Figure ChartView::figure() const {
    Figure shown = m_figure;
    for (Chart& each : shown.charts) {
        each.xRange = m_zoom && canZoom(each) ? m_zoom : each.xRange;
    }
    return shown;
}

void ChartView::setHidden(const QStringList& names) {
    m_figure.hidden = names;
    redraw();
}

void ChartView::toggle(const QString& name) {
    QStringList names = m_figure.hidden;
    if (names.removeAll(name) == 0) {
        names << name;
    }
    setHidden(names);
    Q_EMIT hiddenChanged(names);
}

void ChartView::redraw() {
    constexpr double leastLegibleScale = 0.72;
    constexpr double tallest = 30'000;
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.88);
    const Figure shown = figure();
    m_first = shown.charts.value(0);
    m_layout.emplace(shown, m_medium, small, palette().color(QPalette::Text));
    // Not the viewport's size, which depends on whether it scrolls.
    m_room = contentsRect().size();
    const QSize room = m_room.expandedTo({1, 1});
    m_drawing = m_layout->fitted(room, leastLegibleScale);
    double height = room.height();
    if (!m_drawing.sketch.fits) {
        const double width = std::max(room.width() - verticalScrollBar()->sizeHint().width(), 1);
        height = m_layout->heightFor(width, {height, tallest});
        m_drawing = m_layout->fitted({width, height}, 0.01);
    }
    m_active = m_active < m_drawing.plots.size() ? m_active : 0;
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setRange(0, qCeil(height) - room.height());
    viewport()->update();
}

QTransform ChartView::toWidget() const {
    return QTransform::fromTranslate(0, -verticalScrollBar()->value()).scale(m_drawing.scale, m_drawing.scale);
}

QRectF ChartView::plotArea(qsizetype panel) const {
    return toWidget().mapRect(m_drawing.plots.at(panel).area);
}

QPointF ChartView::placeOf(QPointF point, qsizetype panel) const {
    return toWidget().map(m_drawing.plots.at(panel).placeOf(point));
}

QString ChartView::readOut(double position, qsizetype panel) const {
    return charts::valuesAt(m_drawing.plots.at(panel), position / m_drawing.scale);
}

QStringList ChartView::hideableNames() const {
    return m_medium == charts::Medium::Screen ? charts::namesIn(m_figure.charts) : QStringList();
}

QString ChartView::legendNameAt(QPointF position) const {
    for (const charts::LegendEntry& entry : m_drawing.whole().legend) {
        if (entry.box.contains(inDrawing(position)) && hideableNames().contains(entry.name)) {
            return entry.name;
        }
    }
    return {};
}

void ChartView::setZoom(std::optional<Range> range) {
    m_zoom = range;
    redraw();
    Q_EMIT xRangeWanted(range);
}

Range ChartView::allDistances() const {
    const charts::Plot& plot = m_drawing.plots.at(m_active);
    const Range all = plot.spec.x.extent.range(m_figure.charts.at(m_active).xRange);
    return {plot.x.distanceOf(all.low), plot.x.distanceOf(all.high)};
}

void ChartView::zoomTo(Range distances) {
    const charts::Axis axis = m_drawing.plots.at(m_active).x;
    const Range all = allDistances();
    const double low = std::max(std::min(distances.low, all.high - distances.span()), all.low);
    const Range range{axis.valueAt(low), axis.valueAt(low + distances.span())};
    const double leastSpan = std::min(axis.scale == Scale::Whole ? 4 : 1e-6 * std::abs(range.high), axis.range.span());
    if (canZoom(m_figure.charts.at(m_active)) && range.span() >= 0.999 * leastSpan) {
        setZoom(distances.span() >= 0.999 * all.span() ? std::nullopt : std::optional(range));
    }
}

void ChartView::zoom(double factor, double around) {
    const Range now = m_zoom ? m_drawing.plots.at(m_active).x.stretch : allDistances();
    zoomTo({around - (around - now.low) / factor, around + (now.high - around) / factor});
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setClipRect(viewport()->rect());
    painter.translate(0, -verticalScrollBar()->value());
    m_layout->paint(painter, m_canvases, m_drawing);
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
    if (contentsRect().size() != m_room) { // The viewport also changes when the scroll bar comes or goes.
        redraw();
    }
}

void ChartView::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::PaletteChange || type == QEvent::FontChange || type == QEvent::LanguageChange) {
        redraw();
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    const bool scrolls = verticalScrollBar()->maximum() > 0 && !event->modifiers().testFlag(Qt::ControlModifier);
    if (scrolls || m_drawing.plots.isEmpty()) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const QPointF place = inDrawing(event->position());
    m_active = charts::plotNear(m_drawing, place);
    zoom(std::pow(1.3, event->angleDelta().y() / 120.0), place.x() - m_drawing.plots.at(m_active).area.left());
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || m_drawing.plots.isEmpty()) {
        return;
    }
    const QPointF place = inDrawing(event->position());
    m_active = charts::plotNear(m_drawing, place);
    m_grabbedX = place.x();
    if (const QString name = legendNameAt(event->position()); !name.isEmpty()) {
        toggle(name);
    } else if (const Dot* dot = charts::dotAt(m_drawing.plots.at(m_active), place)) {
        Q_EMIT dotClicked(dot->id);
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drawing.plots.isEmpty()) {
        return;
    }
    const QPointF place = inDrawing(event->position());
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const double shift = std::exchange(m_grabbedX, place.x()) - place.x();
        const Range now = m_drawing.plots.at(m_active).x.stretch;
        zoomTo({now.low + shift, now.high + shift});
        return;
    }
    const charts::Plot& plot = m_drawing.plots.at(charts::plotNear(m_drawing, place));
    const bool inLegend = !legendNameAt(event->position()).isEmpty();
    viewport()->setCursor(inLegend || charts::dotAt(plot, place) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       plainToolTip(inLegend ? tr("Click to show or hide it.") : charts::textAt(plot, place)), this);
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (legendNameAt(event->position()).isEmpty()) {
        setZoom({});
    } else {
        mousePressEvent(event);
    }
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int key = m_drawing.plots.isEmpty() ? 0 : event->key();
    const Range now = m_drawing.plots.value(m_active).x.stretch;
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 0.5 : 2, (now.low + now.high) / 2);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const double shift = now.span() * (key == Qt::Key_Left ? -0.2 : 0.2);
        zoomTo({now.low + shift, now.high + shift});
    } else if (key == Qt::Key_Home) {
        setZoom({});
    } else if (verticalScrollBar()->maximum() > 0) {
        QAbstractScrollArea::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void ChartView::contextMenuEvent(QContextMenuEvent* event) {
    const QStringList names = hideableNames();
    if (names.isEmpty()) {
        event->ignore();
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& name : names) {
        QAction* action = menu->addAction(name.simplified().replace(u'&', "&&"), this, [this, name] { toggle(name); });
        action->setCheckable(true);
        action->setChecked(!m_figure.hidden.contains(name));
    }
    menu->popup(event->globalPos());
}

} // namespace lifebench
