#include "ui/charts/decor.h"

#include "ui/widgets/colors.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace lifebench {
namespace {

/// From pale yellow to dark blue. Lightness falls all the way, so it survives greyscale and colour blindness.
QColor heatColor(double share) {
    const auto t = static_cast<float>(2 * share);
    return t < 1 ? blended(0xffffd9, 0x41b6c4, t) : blended(0x41b6c4, 0x0c2c84, t - 1);
}

} // namespace

QColor faded(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

void Decor::setContent(const Chart& chart, const PlotStyle& style, Range x, Range y) {
    m_content = chart;
    m_style = style;
    m_x = x;
    m_y = y;
}

void Decor::setArea(const QRectF& area) {
    prepareGeometryChange();
    m_area = area;
    update();
}

/// A label made of two values goes on two lines.
int Decor::labelLines() const {
    const QStringList& labels = m_content.xCategories;
    return std::any_of(labels.begin(), labels.end(), [](const QString& label) { return label.contains(u' '); }) ? 2 : 1;
}

QMargins Decor::margins(QSizeF size) const {
    const QFontMetrics metrics(m_style.font);
    int widest = 0;
    for (const QString& label : m_content.yCategories) {
        widest = std::max(widest, std::min(metrics.horizontalAdvance(label), static_cast<int>(size.width() / 4)));
    }
    return {m_content.yCategories.isEmpty() ? 0 : widest + 2 * metrics.height(),
            m_content.xCategories.isEmpty() ? 0 : 4, 4,
            m_content.xCategories.isEmpty() ? 0 : (labelLines() + 1) * metrics.height() + 10};
}

QPointF Decor::placeOf(QPointF point) const {
    return {m_area.left() + (point.x() - m_x.low) / m_x.span() * m_area.width(),
            m_area.bottom() - (point.y() - m_y.low) / m_y.span() * m_area.height()};
}

QPointF Decor::placeWithin(double x, double y) const {
    return placeOf({std::clamp(x, m_x.low, m_x.high), std::clamp(y, m_y.low, m_y.high)});
}

void Decor::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    painter->setFont(m_style.font);
    for (const Series& series : std::as_const(m_content.series)) {
        paintBand(*painter, series);
    }
    for (double x = 0; const BoxSummary& box : std::as_const(m_content.boxes)) {
        paintBox(*painter, box, x++);
    }
    for (const Cloud& cloud : std::as_const(m_content.clouds)) {
        paintCloud(*painter, cloud);
    }
    paintPatches(*painter);
    paintMarkers(*painter);
    paintCategories(*painter);
}

void Decor::paintMarkers(QPainter& painter) const {
    painter.setPen(QPen(faded(m_style.ink, 0.55F), 1, Qt::DashLine));
    double last = -10;
    for (const Marker& marker : m_content.markers) {
        const double x = placeOf({marker.x, 0}).x();
        // A drag logs an event at every step, which would paint a solid block.
        if (m_x.contains(marker.x) && x - last >= 4) {
            painter.drawLine(QLineF(x, m_area.top(), x, m_area.bottom()));
            last = x;
        }
    }
}

void Decor::paintBand(QPainter& painter, const Series& series) const {
    QPolygonF outline;
    for (const Spread& spread : series.band) {
        if (m_x.contains(spread.x)) {
            outline.append(placeWithin(spread.x, spread.y.high));
            outline.prepend(placeWithin(spread.x, spread.y.low));
        }
    }
    if (!outline.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(series.color, 0.2F));
        painter.drawPolygon(outline);
    }
}

void Decor::paintBox(QPainter& painter, const BoxSummary& box, double x) const {
    constexpr double halfWidth = 0.3;
    if (box.dots.isEmpty()) {
        return;
    }
    painter.setPen(QPen(box.color, 1));
    painter.setBrush(faded(box.color, 0.15F));
    painter.drawLine(placeWithin(x, box.whiskers.low), placeWithin(x, box.quartiles.low));
    painter.drawLine(placeWithin(x, box.whiskers.high), placeWithin(x, box.quartiles.high));
    painter.drawRect(
        QRectF(placeWithin(x - halfWidth, box.quartiles.high), placeWithin(x + halfWidth, box.quartiles.low)));
    painter.setPen(QPen(m_style.ink, 2, Qt::SolidLine, Qt::FlatCap));
    if (m_y.contains(box.median)) {
        painter.drawLine(placeOf({x - halfWidth, box.median}), placeOf({x + halfWidth, box.median}));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(box.color, 0.85F));
    for (const Dot& dot : box.dots) {
        if (m_y.contains(dot.at.y())) {
            painter.drawEllipse(placeOf(dot.at), 2.4, 2.4);
        }
    }
}

void Decor::paintCloud(QPainter& painter, const Cloud& cloud) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(cloud.color);
    for (const Dot& dot : cloud.dots) {
        if (m_x.contains(dot.at.x()) && m_y.contains(dot.at.y())) {
            painter.drawEllipse(placeOf(dot.at), cloud.radius, cloud.radius);
        }
    }
}

void Decor::paintPatches(QPainter& painter) const {
    const QList<Patch>& patches = m_content.patches;
    const auto [lowest, highest] = std::minmax_element(
        patches.begin(), patches.end(), [](const Patch& a, const Patch& b) { return a.value < b.value; });
    const QFontMetricsF metrics(m_style.font);
    bool numbered = true;
    for (const Patch& patch : patches) {
        const double share =
            highest->value > lowest->value ? (patch.value - lowest->value) / (highest->value - lowest->value) : 0.5;
        const QRectF cell(placeOf(patch.at + QPointF(-0.5, 0.5)), placeOf(patch.at + QPointF(0.5, -0.5)));
        painter.fillRect(cell, heatColor(share));
        const QString text = QLocale().toString(patch.value, 'g', std::abs(patch.value) < 1000 ? 3 : 6);
        const bool fits = metrics.horizontalAdvance(text) < cell.width() && metrics.height() < cell.height() + 3;
        numbered = numbered && fits;
        painter.setPen(share > 0.6 ? Qt::white : Qt::black);
        painter.drawText(cell, Qt::AlignCenter, fits ? text : QString());
    }
    if (!numbered) {
        painter.setPen(m_style.ink);
        painter.drawText(QRectF(m_area.left(), m_area.bottom() + labelLines() * metrics.height() + 6, m_area.width(),
                                metrics.height()),
                         Qt::AlignRight,
                         QStringLiteral("□ %L1  ■ %L2").arg(lowest->value, 0, 'g', 3).arg(highest->value, 0, 'g', 3));
    }
}

/// Where labels would collide, only some are written.
void Decor::paintCategories(QPainter& painter) const {
    const QFontMetricsF metrics(m_style.font);
    const double line = metrics.height();
    painter.setPen(m_style.ink);
    if (const QStringList& labels = m_content.xCategories; !labels.isEmpty()) {
        const double pitch = m_area.width() / static_cast<double>(labels.size());
        const auto stride = static_cast<qsizetype>(std::ceil(2.4 * line / std::max(pitch, 0.01)));
        const double room = pitch * static_cast<double>(stride);
        for (qsizetype index = 0; index < labels.size(); index += stride) {
            const QRectF place(placeOf({static_cast<double>(index), 0}).x() - room / 2, m_area.bottom() + 4, room,
                               line);
            painter.drawText(place, Qt::AlignCenter,
                             metrics.elidedText(labels[index].section(u' ', 0, 0), Qt::ElideRight, room - 2));
            painter.drawText(place.translated(0, line), Qt::AlignCenter,
                             metrics.elidedText(labels[index].section(u' ', 1), Qt::ElideRight, room - 2));
        }
        painter.drawText(QRectF(m_area.left(), m_area.bottom() + labelLines() * line + 6, m_area.width(), line),
                         Qt::AlignCenter, metrics.elidedText(m_content.xTitle, Qt::ElideRight, m_area.width()));
    }
    if (const QStringList& labels = m_content.yCategories; !labels.isEmpty()) {
        const auto stride = static_cast<qsizetype>(
            std::ceil(line * static_cast<double>(labels.size()) / std::max(m_area.height(), 1.0)));
        const double room = m_area.left() - 1.5 * line - 4;
        for (qsizetype index = 0; index < labels.size(); index += stride) {
            const QRectF place(1.5 * line, placeOf({0, static_cast<double>(index)}).y() - line / 2, room, line);
            painter.drawText(place, Qt::AlignRight | Qt::AlignVCenter,
                             metrics.elidedText(labels[index], Qt::ElideMiddle, room + 2));
        }
        painter.save();
        painter.translate(2, m_area.bottom());
        painter.rotate(-90);
        painter.drawText(QRectF(0, 0, m_area.height(), line), Qt::AlignCenter,
                         metrics.elidedText(m_content.yCategoryTitle, Qt::ElideRight, m_area.height()));
        painter.restore();
    }
}

} // namespace lifebench
