#include "ui/compare/analysis/report.h"

#include "core/formats/lab/reports/ioh_table.h"
#include "core/formats/lab/study_folder.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/experiment_file.h"
#include "core/lab/experiment/arm_names.h"
#include "core/support/files.h"
#include "ui/charts/figure_export.h"
#include "ui/compare/analysis/arm_colors.h"
#include "ui/compare/analysis/panels.h"
#include "ui/compare/analysis/verdict_cards.h"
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
    "svg{width:100%;max-width:44em;height:auto;display:block}p{white-space:pre-wrap}pre{background:#f4f4f4;padding:1em;overflow:auto}"
    ".ranked td,.ranked th{padding:.1em .5em;font-variant-numeric:tabular-nums}.ranked th,.quiet{color:#555;font-weight:normal}"
    ".ranked .number{text-align:right}.ranked .clear{font-weight:bold}h3{margin-bottom:0}h3+p{margin-top:.2em}"
    ".bar{position:relative;width:10em;height:.8em;print-color-adjust:exact}.bar i{position:absolute;height:100%}"
    ".bar .spread{top:45%;height:1px;background:#111}"
    ".note{margin:0;padding:.1em .6em;border-left:3px solid #aaa}.caution{border-color:#e69f00;background:#fdf5e5}";

/// All text reaches the page through here, so none of it can become markup.
QString element(const QString& tag, const QString& text, const QString& kind = {}) {
    return u'<' + tag + (kind.isEmpty() ? QString() : " class=\"" + kind + u'"') + u'>' + text.toHtmlEscaped() + "</" +
           tag + ">\n";
}

QString htmlTable(const ShownTable& table) {
    QString html = "<table>\n<tr>";
    for (const QString& title : table.header) {
        html += element("th", title).chopped(1);
    }
    for (const std::vector<ShownCell>& row : table.rows) {
        html += "</tr>\n<tr>";
        for (const ShownCell& cell : row) {
            html += cell.strong ? "<td>" + element("b", cell.text).chopped(1) + "</td>"
                                : element("td", cell.text).chopped(1);
        }
    }
    return html + "</tr>\n</table>\n" + (table.caption.isEmpty() ? QString() : element("p", table.caption));
}

QString htmlRow(const CardRow& row, bool hasSuccesses) {
    const auto span = [](Range shares, const QString& kind, const QString& look) {
        return QStringLiteral(R"(<i class="%1" style="left:%2%;width:%3%;%4"></i>)")
            .arg(kind, QString::number(100 * shares.low, 'f', 1), QString::number(100 * shares.span(), 'f', 1), look);
    };
    const auto ground = [](const QColor& color, float opacity) {
        return "background:" + color.name() + QStringLiteral("%1").arg(qRound(255 * opacity), 2, 16, QChar(u'0'));
    };
    const QString weight = row.leadsClearly ? "clear" : "";
    return (row.wins ? "<tr style=\"" + ground(winnerColor, winnerOpacity) + "\">" : QString("<tr>")) +
           element("td", row.name, weight) + element("td", row.value, ("number " + weight).trimmed()) +
           element("td", row.quartiles, "quiet") + "<td><div class=\"bar\">" +
           span(row.bar, "median", ground(row.color, row.isEndless ? endlessOpacity : 1)) +
           span(row.spread, "spread", {}) + "</div></td>" + element("td", row.letters) +
           (hasSuccesses ? element("td", row.successes, "number") : QString()) + "</tr>\n";
}

QString htmlVerdict(const ShownVerdict& verdict) {
    QString html = element("p", verdict.subject, "quiet");
    for (const VerdictCard& card : verdict.cards) {
        html += (card.title.isEmpty() ? QString() : element("h3", card.title)) + element("p", card.headline) +
                R"(<table class="ranked"><tr><th></th><th colspan="3">)" + card.valueHead.toHtmlEscaped() + "</th>" +
                element("th", ShownVerdict::lettersHead()) +
                (card.hasSuccesses ? element("th", ShownVerdict::successesHead()) : QString()) + "</tr>\n";
        for (const CardRow& row : card.rows) {
            html += htmlRow(row, card.hasSuccesses);
        }
        html += "</table>\n";
    }
    for (const QString& explanation : verdict.explanations) {
        html += element("p", explanation, "note");
    }
    for (const QString& caution : verdict.cautions) {
        html += element("p", caution, "note caution");
    }
    return html;
}

QString method(const Findings& findings) {
    const Experiment& experiment = *findings.study.experiment;
    return QStringList{(experiment.countsEvaluations ? Report::tr("Each arm ran %L1 times, to %L2 evaluations.")
                                                     : Report::tr("Each arm ran %L1 times, for %L2 steps."))
                           .arg(experiment.repeats)
                           .arg(experiment.budget),
                       Report::tr("A repeat has the same seed in every arm."),
                       (findings.compared.better == Better::Higher
                            ? Report::tr("The arms are compared on \"%1\", where higher is better.")
                            : Report::tr("The arms are compared on \"%1\", where lower is better."))
                           .arg(metricTitle(findings.compared))}
        .join(u' ');
}

QString settingsSection(const Experiment& experiment) {
    ShownTable settings{{}, {Report::tr("Parameter"), Report::tr("Value, where an arm does not set it")}, {}};
    for (const ParameterSpec& spec : experiment.preset.model->info().parameters) {
        settings.rows.push_back({{spec.key}, {valueToText(experiment.preset.parameters.value(spec.key))}});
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

void writeChampions(const Findings& findings, const QDir& folder) {
    for (std::size_t index = 0; const ArmSummary& arm : findings.arms) {
        if (arm.champion != nullptr) {
            Preset home = findings.study.experiment->presetOf(arm.champion->run);
            home.name = arm.label;
            writeFile(folder.filePath(QStringLiteral("champion-%1-%2.json").arg(index).arg(fileStem(arm.label))),
                      genomesFile(home, {arm.champion->bestIndividual.genome}));
        }
        ++index;
    }
}

} // namespace

QByteArray htmlReport(const Analysis& analysis, const ArmChoice& choice) {
    const Study& study = analysis.findings.study;
    const QString& name = analysis.title;
    QString html = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">" + element("title", name) + "<style>" +
                   style + "</style></head><body>\n" + element("h1", name);
    html += htmlVerdict(ShownVerdict::of(analysis.verdict, groupColors(analysis.findings)));
    html += study.experiment ? element("p", method(analysis.findings)) : QString();
    html += study.table ? element("p", tableInWords(*study.table, study.experiment.has_value())) : QString();
    for (const Analysis::Sheet& sheet : analysis.sheets) {
        Figure figure = analysis.figure(sheet.key, choice);
        figure.title.clear();
        const QString svg = QString::fromUtf8(figureFile(figure, {}, "svg"));
        html += (sheet.title.isEmpty() ? QString() : element("h2", sheet.title)) + svg.mid(svg.indexOf("<svg"));
    }
    for (const Analysis::Table& table : analysis.tables) {
        html += table.shown.rows.empty() ? QString() : element("h2", table.title) + htmlTable(table.shown);
    }
    if (study.experiment && !study.experiment->preset.notes.isEmpty()) {
        html +=
            element("h2", Report::tr("Notes of the preset")) + element("p", shownText(study.experiment->preset.notes));
    }
    html += study.experiment ? settingsSection(*study.experiment) : QString();
    return (html + "</body></html>\n").toUtf8();
}

bool exportAll(const Analysis& analysis, const ArmChoice& choice, const QString& folder,
               const std::function<bool(double)>& goOn) {
    const Findings& findings = analysis.findings;
    writeStudyFolder(folder, findings);
    const QDir files(folder);
    double written = 0;
    for (const Analysis::Sheet& sheet : analysis.sheets) {
        const Figure figure = analysis.figure(sheet.key, choice);
        for (const QString suffix : {"svg", "pdf", "png"}) {
            if (!goOn(++written / static_cast<double>(3 * analysis.sheets.size() + 2))) {
                return false;
            }
            writeFile(files.filePath(sheet.key + u'.' + suffix), figureFile(figure, {}, suffix));
        }
    }
    const Study& study = findings.study;
    if (const QByteArray table = study.experiment ? iohAnalyzerCsv(*study.experiment, study.results) : QByteArray();
        !table.isEmpty()) {
        writeFile(files.filePath("iohanalyzer.csv"), table);
    }
    writeChampions(findings, files);
    writeFile(files.filePath("report.html"), htmlReport(analysis, choice));
    return true;
}

} // namespace lifebench::lab
