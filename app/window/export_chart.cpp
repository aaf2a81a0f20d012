#include "app/window/export_chart.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/io/files.h"
#include "core/io/opened.h"
#include "ui/charts/figure_export.h"
#include "ui/charts/run_figure.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lifebench {
namespace {

class ExportChart {
    Q_DECLARE_TR_FUNCTIONS(lifebench::ExportChart)
};

QSizeF parseSize(const QString& text) {
    static const QRegularExpression times("[xX×,]");
    const QStringList sides = QString(text).remove("mm").split(times);
    const QSizeF size(parseNumber(sides.value(0)).value_or(0), parseNumber(sides.value(1)).value_or(0));
    const Range allowed = PageSetup::sideMillimetres;
    if (sides.size() != 2 || !allowed.contains(size.width()) || !allowed.contains(size.height())) {
        throw InputError(ExportChart::tr("--size is \"%1\", but must be like 160x100, each side from %2 to %3 mm")
                             .arg(excerpt(text))
                             .arg(allowed.low)
                             .arg(allowed.high));
    }
    return size;
}

} // namespace

std::vector<Option> exportChartOptions() {
    return {
        {"--export-chart", "INPUT OUT",
         ExportChart::tr("Draws the chart of a saved run into an .svg, .pdf, .png or .csv file, with no display"),
         Option::Takes::Two},
        {"--chart", "NAME", ExportChart::tr("Which chart: metrics (all of them, the default) or the key of one")},
        {"--metric", "KEY", ExportChart::tr("Charts only this metric; may be repeated"), Option::Takes::Many},
        {"--size", "WxH", ExportChart::tr("The size in millimetres, such as 160x100")},
        {"--title", "TEXT", ExportChart::tr("Replaces the title")},
    };
}

void exportChart(const Arguments& arguments) {
    const QString input = arguments.texts("--export-chart").value(0);
    const QString output = arguments.texts("--export-chart").value(1);
    checkWritable(output);
    const Opened opened = openPreset(input);
    if (!opened.run) {
        throw InputError(
            ExportChart::tr(
                "%1: it is a preset, which has no history to chart; make a saved run with lifebench-cli run --save")
                .arg(input));
    }
    printMessages(opened.notices);
    const Model& model = *opened.preset.model;
    QStringList keys = arguments.texts("--metric");
    if (arguments.has("--chart") && arguments.text("--chart") != u"metrics") {
        keys.prepend(arguments.text("--chart"));
    }
    keys.removeDuplicates();
    const Figure figure{arguments.has("--title") ? arguments.text("--title") : opened.preset.name,
                        metricCharts(model, opened.run->history, opened.run->events, keys)};
    PageSetup page = PageSetup::forCharts(figure.charts.size());
    if (arguments.has("--size")) {
        page.millimetres = parseSize(arguments.text("--size"));
    }
    writeFile(output, atPlace(output, [&] { return figureFile(figure, page, QFileInfo(output).suffix()); }));
}

} // namespace lifebench
