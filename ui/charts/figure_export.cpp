#include "ui/charts/figure_export.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/io/delimited_text.h"
#include "ui/charts/plot.h"
#include "ui/charts/plot_geometry.h"

#include <QApplication>
#include <QBuffer>
#include <QGraphicsScene>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <map>

namespace lifebench {
namespace {

class FigureExport {
    Q_DECLARE_TR_FUNCTIONS(lifebench::FigureExport)
};

/// Figures are laid out in units of 1/96 inch, whatever they are drawn on.
constexpr int unitsPerInch = 96;
constexpr double millimetresPerInch = 25.4;

QSizeF pageUnits(const PageSetup& page) {
    return page.millimetres * unitsPerInch / millimetresPerInch;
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

void paintFigure(QPainter& painter, const Figure& figure, const PageSetup& page) {
    const QRectF sheet({}, pageUnits(page));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(sheet, Qt::white);
    QFont font = QApplication::font();
    font.setPixelSize(qRound(page.fontPoints * unitsPerInch / 72));
    font.setHintingPreference(QFont::PreferNoHinting);
    QFont bold = font;
    bold.setBold(true);
    QRectF room = sheet.adjusted(6, 8, -8, -6);
    paintCaption(painter, room, figure.title, bold, Qt::AlignTop);
    if (figure.charts.isEmpty()) {
        return;
    }
    const Chart& first = figure.charts.front();
    if (std::any_of(first.markers.begin(), first.markers.end(),
                    [&](const Marker& marker) { return xRangeOf(first).contains(marker.x); })) {
        paintCaption(painter, room, FigureExport::tr("Dashed vertical lines mark changes."), font, Qt::AlignBottom);
    }

    QGraphicsScene scene;
    std::vector<Plot> plots;
    const double xTitleHeight = QFontMetricsF(font).height() + 8;
    const double height = (room.height() - xTitleHeight) / static_cast<double>(figure.charts.size());
    QRectF shared = sheet;
    for (const Chart& chart : figure.charts) {
        const bool last = &chart == &figure.charts.back();
        const QRectF place(room.left(), room.top() + height * static_cast<double>(plots.size()), room.width(),
                           height + (last ? xTitleHeight : 0));
        Plot& plot = plots.emplace_back(scene);
        plot.show(chart,
                  {.ink = Qt::black,
                   .font = font,
                   .forPrint = true,
                   .showsHeading = figure.charts.size() > 1,
                   .showsXTitle = last},
                  place);
        shared.setLeft(std::max(shared.left(), plot.plotArea().left()));
        shared.setRight(std::min(shared.right(), plot.plotArea().right()));
    }
    for (Plot& plot : plots) {
        plot.narrowTo(shared.left(), shared.right());
    }
    scene.render(&painter, sheet, sheet);
}

/// One row for each x within the figure's range, and one column for each chart. Nothing is thinned.
QByteArray figureCsv(const Figure& figure) {
    QStringList header{"step"};
    std::map<double, QStringList> rows;
    for (const Chart& chart : figure.charts) {
        const Range range = xRangeOf(chart);
        for (const Series& series : chart.series) {
            for (const QPointF point : series.points) {
                if (range.contains(point.x())) {
                    rows[point.x()].resize(header.size() - 1);
                    rows[point.x()] << formatNumber(point.y());
                }
            }
            header << textCell(chart.key);
        }
    }
    QString csv = header.join(u',') + u'\n';
    for (auto& [x, cells] : rows) {
        cells.resize(header.size() - 1);
        csv += formatNumber(x) + u',' + cells.join(u',') + u'\n';
    }
    return csv.toUtf8();
}

} // namespace

PageSetup PageSetup::forCharts(qsizetype count) {
    return {.millimetres = {160, std::max(100.0, 20 + 42.0 * static_cast<double>(count))}};
}

QImage figureImage(const Figure& figure, const PageSetup& page) {
    QImage image((page.millimetres * page.dotsPerInch / millimetresPerInch).toSize(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw Error(FigureExport::tr("there is not enough memory for a picture of this size"));
    }
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        painter.scale(page.dotsPerInch / double{unitsPerInch}, page.dotsPerInch / double{unitsPerInch});
        paintFigure(painter, figure, page);
    }
    const int dotsPerMetre = qRound(page.dotsPerInch * 1000 / millimetresPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray figureFile(const Figure& figure, const PageSetup& page, const QString& suffix) {
    const QString type = suffix.toLower();
    if (type == u"csv") {
        return figureCsv(figure);
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (type == u"png") {
        figureImage(figure, page).save(&buffer, "PNG");
    } else if (type == u"svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(unitsPerInch);
        svg.setSize(pageUnits(page).toSize());
        svg.setViewBox(QRectF({}, pageUnits(page)));
        svg.setTitle("Lifebench"); // Not the user's title: Qt 6.4 writes this one unescaped.
        svg.setDescription({});
        QPainter painter(&svg);
        paintFigure(painter, figure, page);
    } else if (type == u"pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(figure.title);
        pdf.setCreator("Lifebench");
        pdf.setResolution(unitsPerInch);
        pdf.setPageLayout(
            {QPageSize(page.millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        QPainter painter(&pdf);
        paintFigure(painter, figure, page);
    } else {
        throw InputError(FigureExport::tr("a chart's file name must end in .svg, .pdf, .png or .csv"));
    }
    return buffer.data();
}

} // namespace lifebench
