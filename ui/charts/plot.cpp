#include "ui/charts/plot.h"

#include "ui/charts/decor.h"
#include "ui/charts/plot_geometry.h"

#include <QChart>
#include <QFontMetricsF>
#include <QGraphicsLayout>

#include <QGraphicsScene>
#include <QLineSeries>
#include <QValueAxis>

#include <array>
#include <cmath>

namespace lifebench {
namespace {

double mostYTicks(const PlotStyle& style, QSizeF size) {
    return std::clamp((size.height() / QFontMetricsF(style.font).height() - 3) / 1.8, 2.0, 7.0);
}

void setScale(QValueAxis& axis, Range range, double interval) {
    // Ticks are counted from the anchor, so an old interval must never meet a much larger range.
    axis.setTickInterval(std::max(interval, axis.max() - axis.min()));
    axis.setRange(range.low, range.high + range.span() * 1e-9); // Or rounding drops the last tick.
    axis.setTickAnchor(std::ceil(range.low / interval - 1e-9) * interval + 0.0);
    axis.setTickInterval(interval);
    const int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(interval) + 1e-9)));
    axis.setLabelFormat(decimals > 6 ? QStringLiteral("%.4g") : QStringLiteral("%.%1f").arg(decimals));
}

void setLook(QValueAxis& axis, const QString& title, const PlotStyle& style) {
    axis.setTitleText(title);
    axis.setTitleFont(style.font);
    axis.setTitleBrush(style.ink);
    axis.setLabelsFont(style.font);
    axis.setLabelsColor(style.ink);
    axis.setLinePen(QPen(faded(style.ink, 0.6F), 0.8));
    axis.setGridLinePen(QPen(faded(style.ink, 0.12F), 0.8));
}

/// Whether the unit must join the heading, for want of room along the y axis.
bool isCramped(const Chart& chart, const PlotStyle& style, QSizeF size) {
    const QFontMetricsF metrics(style.font);
    return size.width() < 14 * metrics.height() ||
           metrics.horizontalAdvance(chart.unit) > size.height() - 6 * metrics.height();
}

// Qt Charts reads titles as HTML.

QString heading(const Chart& chart, const PlotStyle& style, QSizeF size) {
    const bool withUnit = isCramped(chart, style, size) && !chart.unit.isEmpty();
    return (withUnit ? chart.title + " (" + chart.unit + u')' : chart.title).toHtmlEscaped();
}

QString yTitle(const Chart& chart, const PlotStyle& style, QSizeF size) {
    const QString title = chart.title.toHtmlEscaped();
    const QString unit = chart.unit.toHtmlEscaped();
    if (style.showsHeading) {
        return isCramped(chart, style, size) ? QString() : unit;
    }
    if (unit.isEmpty()) {
        return title;
    }
    const double room = size.height() - 4 * QFontMetricsF(style.font).height();
    const bool fits = QFontMetricsF(style.font).horizontalAdvance(chart.title + chart.unit + " ()") < room;
    return title + (fits ? " (" : "<br>(") + unit + u')';
}

} // namespace

QPen linePen(const QColor& color, std::size_t pattern) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    return {color, 1.5, dashes.at(pattern % dashes.size()), Qt::RoundCap, Qt::RoundJoin};
}

Plot::Plot(QGraphicsScene& scene)
    : m_chart(new QChart), m_xAxis(new QValueAxis), m_yAxis(new QValueAxis), m_decor(new Decor(m_chart)) {
    scene.addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setMinimumSize(1, 1);
    m_chart->addAxis(m_xAxis, Qt::AlignBottom);
    m_chart->addAxis(m_yAxis, Qt::AlignLeft);
    for (QValueAxis* axis : {m_xAxis, m_yAxis}) {
        axis->setTickInterval(1);
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTruncateLabels(false);
    }
    m_decor->setZValue(3); // Over the grid, under the lines.
}

void Plot::show(const Chart& chart, const PlotStyle& style, const QRectF& geometry) {
    m_xRange = xRangeOf(chart);

    const Range y = yRangeOf(chart, m_xRange, mostYTicks(style, geometry.size()));
    m_decor->setContent(chart, style, m_xRange, y);
    m_chart->setMargins(m_decor->margins(geometry.size()));
    m_chart->setTitleFont(style.font);
    m_chart->setTitleBrush(style.ink);
    m_chart->setTitle(style.showsHeading ? heading(chart, style, geometry.size()) : QString());
    m_chart->setGeometry(geometry);

    showAxes(chart, style, y, geometry.size());
    showLines(chart, style, y, std::max(1, static_cast<int>(geometry.width() * (style.forPrint ? 4 : 0.5))));
    layOut();
}

void Plot::showAxes(const Chart& chart, const PlotStyle& style, Range y, QSizeF size) {
    const QFontMetricsF metrics(style.font);
    m_xAxis->setVisible(chart.xCategories.isEmpty());
    m_yAxis->setVisible(chart.yCategories.isEmpty());
    setLook(*m_xAxis, chart.xTitle.toHtmlEscaped(), style);
    setLook(*m_yAxis, yTitle(chart, style, size), style);
    const double labelWidth = metrics.horizontalAdvance(QString::number(m_xRange.high, 'f', 0) + "000");
    const double mostXTicks = std::clamp((size.width() - 5 * metrics.height()) / labelWidth, 2.0, 8.0);
    setScale(*m_xAxis, m_xRange, roundInterval(m_xRange.span(), mostXTicks));
    // A fitted range grew by up to two intervals when it was rounded.
    setScale(*m_yAxis, y, roundInterval(y.span() * 0.999, mostYTicks(style, size) + 1));
}

void Plot::showLines(const Chart& chart, const PlotStyle& style, Range y, int columns) {

    qsizetype used = 0;
    for (std::size_t index = 0; const Series& series : chart.series) {
        const QPen pen = linePen(series.color, style.forPrint ? index++ : 0);
        for (const QList<QPointF>& piece : cutTo(thinned(series.points, m_xRange, columns), y)) {
            if (used == m_lines.size()) {
                m_lines << new QLineSeries;
                m_chart->addSeries(m_lines.back());
                m_lines.back()->attachAxis(m_xAxis);
                m_lines.back()->attachAxis(m_yAxis);
            }
            QLineSeries* line = m_lines[used++];
            line->setPen(pen);
            line->setPointsVisible(piece.size() == 1);
            line->replace(piece); // Appending to a shown series takes quadratic time.
        }
    }
    for (QLineSeries* spare : m_lines.mid(used)) {
        spare->replace(QList<QPointF>());
    }
}

void Plot::narrowTo(double left, double right) {
    const QRectF area = plotArea();
    m_chart->setMargins(m_chart->margins() + QMargins(qRound(left - area.left()), 0, qRound(area.right() - right), 0));
    layOut();
}

QRectF Plot::plotArea() const {
    return m_chart->plotArea().translated(m_chart->pos());
}

void Plot::layOut() {
    m_chart->layout()->invalidate();
    m_chart->layout()->activate();
    m_decor->setArea(m_chart->plotArea());
}

QPointF Plot::placeOf(QPointF point) const {
    return m_decor->placeOf(point) + m_chart->pos();
}

} // namespace lifebench
