#include "app/window/export_chart.h"

#include "app/question_options.h"
#include "core/formats/lab/search/search_folder.h"
#include "core/formats/lab/study_folder.h"
#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/own/labels.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/text/number_text.h"
#include "ui/charts/figure/run_figure.h"
#include "ui/charts/figure_export.h"
#include "ui/compare/analysis/report.h"
#include "ui/models/model_uis.h"
#include "ui/pictures/worksheet.h"
#include "ui/search/map/atlas_figures.h"
#include "ui/search/poster.h"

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

/// A flag that would do nothing is a mistake. `message` has a place for its name.
void refuseFlags(const Arguments& arguments, const QStringList& flags, const QString& message) {
    for (const QString& flag : flags) {
        if (arguments.has(flag)) {
            throw InputError(message.arg(flag));
        }
    }
}

Figure runFigure(const QString& input, const Arguments& arguments) {
    const Opened opened = openPreset(input);
    if (!opened.run) {
        throw InputError(
            ExportChart::tr(
                "%1: it is a preset, which has no history to chart; make a saved run with lifebench-cli run --save")
                .arg(input));
    }
    refuseFlags(arguments, {"--target", "--time-to-target", "--control", "--alpha", "--per-step"},
                ExportChart::tr("%1 applies to an experiment, and not to a saved run"));
    printMessages(opened.notices);
    QStringList keys = arguments.texts("--metric");
    if (arguments.has("--chart") && arguments.text("--chart") != u"metrics") {
        keys << arguments.text("--chart");
    }
    const Model& model = *opened.preset.model;
    const QList<Marker> markers = markersOf(model, opened.run->events, cellNamerOf(opened.preset));
    return {.title = shownText(relabelled(opened.preset).name),
            .charts = metricCharts(model, opened.run->history.table(), markers, keys),
            .labelsChanges = arguments.has("--label-changes"),
            .exhibits = arguments.has("--show-world") ? exhibitsOf(*opened.run) : QList<Exhibit>()};
}

void refuseWorksheet(const Arguments& arguments) {
    refuseFlags(arguments, {"--label-changes", "--show-world"}, ExportChart::tr("%1 applies only to a saved run"));
}

lab::Analysis analysisOf(const QString& folder, const Arguments& arguments) {
    refuseWorksheet(arguments);
    if (arguments.texts("--metric").size() > 1) {
        throw InputError(ExportChart::tr("an experiment is judged by one --metric at a time"));
    }
    QStringList notices;
    lab::Study study = readStudyFolder(folder, {}, &notices);
    printMessages(notices);
    if (study.experiment) {
        study.experiment = relabelled(*study.experiment);
    }
    return lab::Analysis(study, questionFrom(arguments, study));
}

Figure experimentFigure(const QString& folder, const Arguments& arguments) {
    const lab::Analysis analysis = analysisOf(folder, arguments);
    return analysis.figure(arguments.has("--chart") ? arguments.text("--chart") : analysis.sheets.front().key);
}

/// `chart` is not the poster.
Figure atlasFigure(const std::vector<search::Atlas>& atlases, const QString& chart) {
    if (chart == u"progress") {
        return progressOf(atlases);
    }
    if (!chart.isEmpty() && chart != u"atlas") {
        throw InputError(
            ExportChart::tr("--chart is \"%1\", but an atlas has atlas, progress and poster").arg(excerpt(chart)));
    }
    return heatMapOf(atlases.front());
}

} // namespace

void exportReport(const Arguments& arguments) {
    const QString output = arguments.texts("--export-report").value(1);
    checkWritable(output);
    const QString input = arguments.texts("--export-report").value(0);
    refuseFlags(arguments, {"--chart", "--size", "--no-caption"}, ExportChart::tr("%1 does not apply to a report"));
    lab::Analysis analysis = analysisOf(studyFolderAt(input).value_or(input), arguments);
    if (arguments.has("--title")) {
        analysis.title = arguments.text("--title");
    }
    writeFile(output, lab::htmlReport(analysis));
}

std::vector<Option> exportChartOptions() {
    std::vector<Option> options{
        {"--export-chart", "INPUT OUT",
         ExportChart::tr(
             "Draws the chart of a saved run, an experiment or an atlas into an .svg, .pdf, .png or .csv file, with no display"),
         Option::Takes::Two},
        {"--export-report", "DIR OUT.html", ExportChart::tr("Writes the report of an experiment, with no display"),
         Option::Takes::Two},
        {"--chart", "NAME",
         ExportChart::tr(
             "Of a run: metrics (the default) or a chart's key. Of an experiment: curve (the default), steps, diversity, box, fronts, test, tuned, tuning, ranks, targets, pressure, sweep or heatmap. Of an atlas: atlas (the default), progress or poster")},
        {"--metric", "KEY",
         ExportChart::tr(
             "Of a run: charts only this metric; may be repeated. Of an experiment: the metric that is compared"),
         Option::Takes::Many},
        {"--size", "WxH", ExportChart::tr("The size in millimetres, such as 160x100")},
        {"--title", "TEXT", ExportChart::tr("Replaces the title")},
        {"--no-caption", {}, ExportChart::tr("Leaves out the caption under the chart"), Option::Takes::Nothing},
        {"--label-changes",
         {},
         ExportChart::tr("Of a run: numbers each marked change, and lists them below"),
         Option::Takes::Nothing},
        {"--show-world",
         {},
         ExportChart::tr("Of a run: shows its last moment and its rule matrix beside the charts"),
         Option::Takes::Nothing},
    };
    const std::vector<Option> asked = questionOptions();
    options.insert(options.end(), asked.begin(), asked.end());
    return options;
}

void exportChart(const Arguments& arguments) {
    const QString input = arguments.texts("--export-chart").value(0);
    const QString output = arguments.texts("--export-chart").value(1);
    checkWritable(output);
    QStringList notices;
    const std::vector<search::Atlas> atlases = readAtlases(input, &notices);
    printMessages(notices);
    if (!atlases.empty()) {
        refuseWorksheet(arguments);
    }
    Figure figure;
    if (atlases.empty()) {
        const std::optional<QString> folder = studyFolderAt(input);
        figure = folder ? experimentFigure(*folder, arguments) : runFigure(input, arguments);
    } else if (arguments.text("--chart") == u"poster") {
        refuseFlags(arguments, {"--size", "--metric", "--no-caption"},
                    ExportChart::tr("%1 does not apply to a poster"));
        const QString title = arguments.has("--title") ? arguments.text("--title") : atlasTitle(atlases.front().plan());
        Job job;
        writeFile(output,
                  atPlace(output, [&] { return posterFile(atlases.front(), title, QFileInfo(output).suffix(), job); }));
        return;
    } else {
        refuseFlags(arguments, {"--metric", "--target", "--time-to-target", "--control", "--alpha", "--per-step"},
                    ExportChart::tr("%1 does not apply to an atlas"));
        figure = atlasFigure(atlases, arguments.text("--chart"));
    }
    figure.title = arguments.has("--title") ? arguments.text("--title") : figure.title;
    figure.showsCaption = !arguments.has("--no-caption");
    PageSetup page;
    if (arguments.has("--size")) {
        page.millimetres = parseSize(arguments.text("--size"));
    }
    writeFile(output, atPlace(output, [&] { return figureFile(figure, page, QFileInfo(output).suffix()); }));
}

} // namespace lifebench
