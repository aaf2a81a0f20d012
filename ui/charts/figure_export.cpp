#include "ui/charts/figure_export.h"

#include "core/support/error.h"
#include "core/text/delimited_text.h"
#include "core/text/number_text.h"
#include "ui/charts/page.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <algorithm>
#include <limits>

namespace lifebench {
namespace {

class FigureExport {
    Q_DECLARE_TR_FUNCTIONS(lifebench::FigureExport)
};

constexpr double noMoreSteps = std::numeric_limits<double>::infinity();

/// One row for each x within the figure's range, and one column for each chart. Nothing is thinned.
QByteArray figureCsv(const Figure& figure) {
    struct Cursor {
        const Series* series;
        qsizetype next;
        qsizetype end;

        [[nodiscard]] double step() const {
            return next < end ? series->steps.value(next, series->points[next].x()) : noMoreSteps;
        }
    };
    QByteArray csv = "step";
    std::vector<Cursor> cursors;
    for (const Chart& chart : figure.charts) {
        const Range range = charts::xRangeOf(chart);
        for (const Series& series : chart.series) {
            if (figure.hidden.contains(series.name)) {
                continue;
            }
            const auto countIf = [&](const auto& test) {
                return std::count_if(series.points.begin(), series.points.end(), test);
            };
            cursors.push_back({&series, countIf([&](QPointF point) { return point.x() < range.low; }),
                               countIf([&](QPointF point) { return point.x() <= range.high; })});
            csv += ',' + textCell(series.key).toUtf8();
        }
    }
    for (;;) {
        csv += '\n';
        double step = noMoreSteps;
        for (const Cursor& cursor : cursors) {
            step = std::min(step, cursor.step());
        }
        if (step == noMoreSteps) {
            return csv;
        }
        csv += formatNumber(step).toLatin1();
        for (Cursor& cursor : cursors) {
            csv += ',';
            if (cursor.step() == step) {
                csv += formatNumber(cursor.series->points[cursor.next++].y()).toLatin1();
            }
        }
    }
}

} // namespace

QByteArray figureFile(const Figure& figure, const PageSetup& setup, const QString& suffix) {
    const QString type = suffix.toLower();
    if (type == u"csv") {
        return figure.csv ? figure.csv() : figureCsv(figure);
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (type == u"png") {
        Page(figure, setup).image(setup.dotsPerInch).save(&buffer, "PNG");
    } else if (type == u"svg") {
        const Page page(figure, setup);
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(unitsPerInch);
        svg.setSize(page.units().toSize());
        svg.setViewBox(QRectF({}, page.units()));
        svg.setTitle("Lifebench"); // Not the user's title: Qt 6.4 writes this one unescaped.
        svg.setDescription({});
        QPainter painter(&svg);
        page.paint(painter);
        painter.end();
        // Qt passes on the characters that XML cannot hold in any form.
        static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
        return QString::fromUtf8(buffer.data()).replace(forbidden, QChar(QChar::ReplacementCharacter)).toUtf8();
    } else if (type == u"pdf") {
        const Page page(figure, setup);
        QPdfWriter pdf(&buffer);
        pdf.setTitle(figure.title);
        pdf.setCreator("Lifebench");
        pdf.setResolution(unitsPerInch);
        pdf.setPageLayout({QPageSize(page.millimetres(), QPageSize::Millimeter, {}, QPageSize::ExactMatch),
                           QPageLayout::Portrait,
                           {}});
        QPainter painter(&pdf);
        page.paint(painter);
    } else {
        throw InputError(FigureExport::tr("a chart's file name must end in .svg, .pdf, .png or .csv"));
    }
    return buffer.data();
}

} // namespace lifebench
