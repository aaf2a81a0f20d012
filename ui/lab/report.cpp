#include "ui/lab/report.h"

#include "core/formats/lab/experiment_folder.h"
#include "core/formats/lab/experiment_tables.h"
#include "core/formats/lab/ioh_table.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/experiment_file.h"
#include "core/support/files.h"
#include "ui/charts/figure_export.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>

namespace lifebench::lab {
namespace {

class Report {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::Report)
};

constexpr const char* style =
    "body{font:15px/1.5 sans-serif;max-width:60em;margin:2em auto;padding:0 1em;color:#111;background:#fff}"
    "table{border-collapse:collapse;margin:1em 0}td,th{border-bottom:1px solid #ccc;padding:.2em .8em;text-align:left}"
    "svg{width:100%;max-width:44em;height:auto;display:block}p{white-space:pre-wrap}pre{background:#f4f4f4;padding:1em;overflow:auto}";

/// All text reaches the page through here, so none of it can become markup.
QString element(const QString& tag, const QString& text) {
    return u'<' + tag + u'>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString htmlTable(const QList<QStringList>& rows) {
    QString html = "<table>\n";
    for (const QStringList& row : rows) {
        html += "<tr>";
        for (const QString& cell : row) {
            html += element(&row == &rows.front() ? "th" : "td", cell).chopped(1);
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

QString method(const Experiment& experiment) {
    const MetricSpec metric = experiment.testedMetric();
    return (experiment.countsEvaluations ? Report::tr("Each arm ran %L1 times, to %L2 evaluations.")
                                         : Report::tr("Each arm ran %L1 times, for %L2 steps."))
               .arg(experiment.repeats)
               .arg(experiment.budget) +
           u' ' +
           (metric.better == Better::Higher ? Report::tr("The final %1 is compared; higher is better.")
                                            : Report::tr("The final %1 is compared; lower is better."))
               .arg(metric.key) +
           u' ' +
           Report::tr(
               "A repeat has the same seed in every arm. The test is Wilcoxon's signed-rank test, two-sided, with Holm's correction over all rows. A12 is the chance that a run of a is above a run of b, with a 95 % bootstrap interval over pairs. Lines are medians, and bands and boxes are quartiles.");
}

QString settingsSection(const Experiment& experiment) {
    QList<QStringList> settings{{Report::tr("Parameter"), Report::tr("Value, where an arm does not set it")}};
    for (const ParameterSpec& spec : experiment.preset.model->info().parameters) {
        settings << QStringList{spec.key, valueToText(experiment.preset.parameters.value(spec.key))};
    }
    // JSON has no line break inside a string, so no text of the user's can end the here-document.
    const QString command = "cat > experiment.json <<'END'\n" + QString::fromUtf8(experimentFile(experiment)) +
                            "END\nlifebench-cli experiment experiment.json --out results";
    return element("h2", Report::tr("Settings")) + htmlTable(settings) + element("h2", Report::tr("Seeds")) +
           element(
               "p",
               Report::tr(
                   "From the experiment's seed, %1, repeat 0 gets the seed %2, and each further repeat the next, up to %3. The engine revision is %4.")
                   .arg(experiment.preset.seed)
                   .arg(experiment.seedOf(0))
                   .arg(experiment.seedOf(static_cast<std::size_t>(experiment.repeats - 1)))
                   .arg(experiment.engine)) +
           element("h2", Report::tr("To reproduce it")) + element("pre", command);
}

void writeChampions(const Analysis& analysis, const QDir& folder) {
    for (std::size_t index = 0; const ArmSummary& arm : analysis.arms) {
        if (arm.champion != nullptr) {
            Preset home = analysis.experiment.presetOf(arm.champion->run);
            home.name = arm.label;
            writeFile(folder.filePath(QStringLiteral("champion-%1-%2.json").arg(index).arg(fileStem(arm.label))),
                      genomesFile(home, {arm.champion->trophy.genome}));
        }
        ++index;
    }
}

} // namespace

QByteArray htmlReport(const Analysis& analysis) {
    const Experiment& experiment = analysis.experiment;
    QString html = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">" + element("title", experiment.preset.name) +
                   "<style>" + style + "</style></head><body>\n" + element("h1", experiment.preset.name);
    if (!analysis.isComplete()) {
        html += element("p", Report::tr("Provisional: %L1 of %L2 runs have finished.")
                                 .arg(finishedCount(analysis.results))
                                 .arg(analysis.results.size()));
    }
    html += element("p", analysis.sentences(50).join(u'\n'));
    html += htmlTable(analysis.testsTable()) + htmlTable(analysis.armsTable()) + element("p", method(experiment));
    for (const Chart& chart : analysis.charts) {
        const QString svg = QString::fromUtf8(figureFile({{}, {chart}}, {}, "svg"));
        html += svg.mid(svg.indexOf("<svg"));
    }
    if (!experiment.preset.notes.isEmpty()) {
        html += element("h2", Report::tr("Notes of the preset")) + element("p", experiment.preset.notes);
    }
    return (html + settingsSection(experiment) + "</body></html>\n").toUtf8();
}

bool exportAll(const Analysis& analysis, const QString& folder, const std::function<bool(double)>& goOn) {
    writeExperimentFolder(folder, {analysis.experiment, {}, analysis.results});
    const QDir files(folder);
    double written = 0;
    for (const Chart& chart : analysis.charts) {
        for (const QString suffix : {"svg", "pdf", "png"}) {
            if (!goOn(++written / static_cast<double>(3 * analysis.charts.size() + 2))) {
                return false;
            }
            writeFile(files.filePath(chart.key + u'.' + suffix), figureFile(analysis.figure({chart.key}), {}, suffix));
        }
    }
    if (const QByteArray table = iohAnalyzerCsv(analysis.experiment, analysis.results); !table.isEmpty()) {
        writeFile(files.filePath("iohanalyzer.csv"), table);
    }
    writeChampions(analysis, files);
    writeFile(files.filePath("report.html"), htmlReport(analysis));
    return true;
}

} // namespace lifebench::lab
