#include "ui/charts/figure_layout.h"

#include "core/support/error.h"
#include "ui/charts/plot.h"
#include "ui/charts/plot_geometry.h"

#include <QApplication>
#include <QGraphicsScene>
#include <QPainter>

namespace lifebench {
namespace {

class FigureLayout {
    Q_DECLARE_TR_FUNCTIONS(lifebench::FigureLayout)
};

constexpr double leastFontPoints = 3.5;

struct Grid {
    qsizetype columns = 1;
    qsizetype rows = 1;
    double scale = 0;
};

/// The fewest columns that need no shrinking, or else those that need the least. Sizes are in lines of text.
Grid gridFor(const Figure& figure, QSizeF sheet) {
    qsizetype mostSeries = 0;
    for (const Chart& chart : figure.charts) {
        mostSeries = std::max(mostSeries, chart.series.size());
    }
    const QSizeF leastChart(mostSeries > 4 ? 26 : 14,
                            9.5 +
                                (mostSeries > 1 ? 0.6 * static_cast<double>(std::min<qsizetype>(mostSeries, 12)) : 0));
    constexpr double captions = 4;
    Grid best;
    for (qsizetype columns = 1; columns <= std::max<qsizetype>(figure.charts.size(), 1) && best.scale < 1; ++columns) {
        const qsizetype rows = std::max<qsizetype>((figure.charts.size() + columns - 1) / columns, 1);
        const double scale = std::min({1.0, sheet.width() / (leastChart.width() * static_cast<double>(columns)),
                                       sheet.height() / (leastChart.height() * static_cast<double>(rows) + captions)});
        best = scale > best.scale ? Grid{columns, rows, scale} : best;
    }
    return best;
}

/// Draws wrapped text along the top or bottom of `room`, and takes its height off `room`.
void paintCaption(QPainter& painter, QRectF& room, const QString& text, const QFont& font, Qt::Alignment side) {
    if (text.isEmpty()) {
        return;
    }
    painter.setFont(font);
    painter.setPen(Qt::black);
    const QString shown = QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, 2.5 * room.width());
    QRectF used;
    painter.drawText(room, static_cast<int>(side | Qt::AlignHCenter) | Qt::TextWordWrap, shown, &used);
    room.adjust(0, side == Qt::AlignTop ? used.height() + 4 : 0, 0, side == Qt::AlignBottom ? -used.height() : 0);
}

/// Names the series under a chart that has several, and takes the legend's height off `room`.
void paintLegend(QPainter& painter, QRectF& room, const Chart& chart, const QFont& font) {
    if (chart.series.size() < 2) {
        return;
    }
    const QFontMetricsF metrics(font);
    const double line = metrics.height();
    QList<QRectF> places;
    QPointF next(2 * line, 0);
    for (const Series& series : chart.series) {
        const double width = std::min(metrics.horizontalAdvance(series.name) + 3 * line, room.width() - 2 * line);
        next = next.x() + width > room.width() ? QPointF(2 * line, next.y() + line) : next;
        places << QRectF(next, QSizeF(width, line));
        next.rx() += width;
    }
    room.setBottom(room.bottom() - next.y() - line - 4);
    painter.setFont(font);
    for (qsizetype index = 0; index < places.size(); ++index) {
        const QRectF place = places[index].translated(room.bottomLeft());
        painter.setPen(linePen(chart.series[index].color, static_cast<std::size_t>(index)));
        painter.drawLine(QLineF(place.left(), place.center().y(), place.left() + 1.8 * line, place.center().y()));
        painter.setPen(Qt::black);
        painter.drawText(place.adjusted(2.2 * line, 0, 0, 0), Qt::AlignVCenter,
                         metrics.elidedText(chart.series[index].name, Qt::ElideRight, place.width() - 2.2 * line));
    }
}

bool showsMarkers(const Chart& chart) {
    const Range range = xRangeOf(chart);
    return std::any_of(chart.markers.begin(), chart.markers.end(),
                       [&](const Marker& marker) { return range.contains(marker.x); });
}

void paintColumn(QPainter& painter, const QList<Chart>& charts, const QRectF& first, const PlotStyle& style) {
    QGraphicsScene scene;
    std::vector<Plot> plots;
    QRectF shared = first;
    for (const Chart& chart : charts) {
        QRectF place = first.translated(0, first.height() * static_cast<double>(plots.size()));
        paintLegend(painter, place, chart, style.font);
        PlotStyle own = style;
        own.showsHeading = style.showsHeading || !chart.yCategories.isEmpty(); // A heat map has no axis for its title.
        Plot& plot = plots.emplace_back(scene);
        plot.show(chart, own, place);
        shared.setLeft(std::max(shared.left(), plot.plotArea().left()));
        shared.setRight(std::min(shared.right(), plot.plotArea().right()));
    }
    for (Plot& plot : plots) {
        plot.narrowTo(shared.left(), shared.right());
    }
    const QRectF all(first.topLeft(), QSizeF(first.width(), first.height() * static_cast<double>(charts.size())));
    scene.render(&painter, all, all);
}

} // namespace

void paintFigure(QPainter& painter, const Figure& figure, QSizeF size, double fontPoints) {
    QFont font = QApplication::font();
    font.setPixelSize(qRound(fontPoints * unitsPerInch / 72));
    font.setHintingPreference(QFont::PreferNoHinting);
    QFont bold = font;
    bold.setBold(true);
    const Grid grid = gridFor(figure, size / QFontMetricsF(font).height());
    if (fontPoints * grid.scale < leastFontPoints) {
        throw InputError(FigureLayout::tr("the size is too small for %1 charts; make it larger, or choose fewer")
                             .arg(figure.charts.size()));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, size), Qt::white);
    painter.scale(grid.scale, grid.scale);
    QRectF room = QRectF({}, size / grid.scale).adjusted(6, 8, -8, -6);
    paintCaption(painter, room, figure.title, bold, Qt::AlignTop);
    if (std::any_of(figure.charts.begin(), figure.charts.end(), showsMarkers)) {
        paintCaption(painter, room, FigureLayout::tr("Dashed vertical lines mark changes."), font, Qt::AlignBottom);
    }
    const PlotStyle style{.ink = Qt::black, .font = font, .forPrint = true, .showsHeading = figure.charts.size() > 1};
    QRectF cell(room.topLeft(), QSizeF(room.width() / static_cast<double>(grid.columns),
                                       room.height() / static_cast<double>(grid.rows)));
    for (qsizetype first = 0; first < figure.charts.size(); first += grid.rows) {
        paintColumn(painter, figure.charts.mid(first, grid.rows), cell, style);
        cell.translate(cell.width(), 0);
    }
}

} // namespace lifebench
