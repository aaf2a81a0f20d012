#include "ui/lab/analysis.h"

#include "core/formats/lab/analysis_files.h"
#include "core/formats/lab/experiment_tables.h"
#include "core/formats/own/built_ins.h"
#include "core/lab/arm_names.h"
#include "core/lab/verdict.h"
#include "core/text/delimited_text.h"
#include "core/text/number_text.h"
#include "ui/lab/course_figures.h"
#include "ui/lab/outcome_figures.h"
#include "ui/lab/panels.h"

#include <cmath>

namespace lifebench::lab {
namespace {

/// An audited score and the moment of a success have no course of their own, so the main metric stands in for them.
MetricSpec metricWithACourse(const Findings& findings) {
    const Preset first = findings.experiment.presetOf(0);
    const QString& key = findings.metric.key;
    const bool hasOne = key != solvedMetric && !key.endsWith(auditSuffix);
    return hasOne ? findings.metric : findings.experiment.metricSpec(first.mainMetric());
}

QByteArray sharesCsv(const Findings& findings) {
    QString text = "arm," + findings.timeAxis() + ",share\n";
    for (const ArmSummary& arm : findings.arms) {
        for (const SharePoint& point : arm.runs.empty() ? std::vector<SharePoint>() : arm.hits->shares()) {
            text += textCell(arm.label) + u',' + formatNumber(point.x) + u',' + formatNumber(point.share) + u'\n';
        }
    }
    return text.toUtf8();
}

std::vector<Ranking> chosenRankings(const Findings& findings, const ArmChoice& choice) {
    std::vector<Ranking> rankings;
    for (std::size_t panel = 0; findings.panels.size() > 1 && panel < findings.panels.size(); ++panel) {
        if (choice.hasPanel(panel) && findings.panels[panel].ranking) {
            rankings.push_back(*findings.panels[panel].ranking);
        }
    }
    if (findings.overall) {
        rankings.push_back(*findings.overall);
    }
    for (Ranking& ranking : rankings) {
        std::erase_if(ranking.groups, [&](const RankedGroup& each) { return !choice.hasGroup(each.group); });
    }
    return rankings;
}

} // namespace

Analysis::Analysis(Experiment experiment, Results results, Question question)
    : findings(std::move(experiment), std::move(results), std::move(question)),
      title(shownText(findings.experiment.preset.name)), verdict(lab::verdict(findings)) {
    const Experiment& asked = findings.experiment;
    addCurves("curve", "steps", tr("Progress"), metricWithACourse(findings));
    sheets.push_back({"box", findings.question.timeToTarget ? tr("Times") : tr("Final values"), boxesFigure(findings)});
    if (asked.groupCount() > 1 && findings.metric.comparable) {
        sheets.push_back({"ranks", tr("Ranks"), ranksFigure(findings), Source::Ranks});
    }
    if (findings.hasHits()) {
        sheets.push_back({"targets", tr("Target"), targetsFigure(findings), Source::Shares});
    }
    if (findings.hasPressure()) {
        sheets.push_back({"pressure", tr("Pressure"), pressureFigure(findings)});
    }
    for (const MetricSpec& metric : asked.metrics()) {
        if (metric.key == asked.preset.model->info().explainingMetric) {
            addCurves(metric.key, metric.key + "_steps", metricTitle(metric), metric);
        }
    }
    if (const std::optional<std::size_t> swept = sweptFactor(asked)) {
        sheets.push_back({"sweep", tr("Sweep"), sweepFigure(findings, *swept)});
    }
    if (asked.factors.size() > 1) {
        sheets.push_back({"heatmap", tr("Heat map"), heatMapFigure(findings)});
    }
    tables = {{"summary", tr("Summary"), summaryTable(findings), summaryCsv, true},
              {"ranks", tr("Ranks"), ranksTable(findings), [](const Findings& found) { return ranksCsv(found); }},
              {"tests", tr("Tests"), testsTable(findings),
               [](const Findings& found) { return testsCsv(found.comparisons); }}};
}

void Analysis::addCurves(const QString& key, const QString& stepsKey, const QString& tab, const MetricSpec& metric) {
    const bool hasEvaluations = findings.experiment.evolves();
    const QString axis = hasEvaluations ? Evolving::evaluationsMetric.toString() : "step";
    sheets.push_back({key, tab, curvesFigure(findings, metric, axis), Source::Series});
    if (hasEvaluations) {
        sheets.back().stepsKey = stepsKey;
        sheets.push_back({stepsKey, {}, curvesFigure(findings, metric, "step"), Source::Series});
    }
}

const Analysis::Sheet* Analysis::sheet(const QString& key) const {
    const auto found = std::find_if(sheets.begin(), sheets.end(), [&](const Sheet& each) { return each.key == key; });
    return found == sheets.end() ? nullptr : &*found;
}

Figure Analysis::figure(const QString& key, const ArmChoice& choice) const {
    const Sheet* const found = sheet(key);
    if (found == nullptr) {
        if (key == u"targets") {
            throw InputError(tr("the chart \"targets\" needs a --target, since these runs know no optimum"));
        }
        if (key == u"pressure") {
            throw InputError(tr("the chart \"pressure\" needs runs that evolve with diagnostics=true"));
        }
        QStringList known;
        for (const Sheet& each : sheets) {
            known << each.key;
        }
        throw InputError(tr("there is no chart \"%1\"; this experiment has: %2").arg(excerpt(key), known.join(", ")));
    }
    const Experiment& experiment = findings.experiment;
    Figure figure = found->figure;
    figure.title = findings.isComplete() ? title : tr("%1 (provisional)").arg(title);
    figure.csv = numbersOf(*found, choice);
    for (std::size_t group = 0; group < experiment.groupCount(); ++group) {
        if (!choice.hasGroup(group)) {
            figure.hidden << groupName(experiment, group);
        }
    }
    for (std::size_t panel = 0; panel < experiment.panelCount(); ++panel) {
        if (!choice.hasPanel(panel) &&
            figure.charts.removeIf([&](const Chart& chart) { return chart.key == QString::number(panel); }) == 0) {
            figure.hidden << panelName(experiment, panel); // It is a line or a row of the one chart.
        }
    }
    figure.sharesY = found->source == Source::Shares || suitOneRange(figure.charts);
    return figure;
}

std::function<QByteArray()> Analysis::numbersOf(const Sheet& sheet, const ArmChoice& choice) const {
    if (sheet.source == Source::Ranks) {
        return [rankings = chosenRankings(findings, choice)] { return ranksCsv(rankings); };
    }
    return [experiment = findings.experiment, all = findings.results, question = findings.question, choice,
            source = sheet.source] {
        Results chosen = all;
        for (std::size_t run = 0; run < chosen.size(); ++run) {
            const std::size_t arm = experiment.armOf(run);
            if (!choice.hasGroup(arm % experiment.groupCount()) || !choice.hasPanel(arm / experiment.groupCount())) {
                chosen[run].reset();
            }
        }
        if (source == Source::Shares) {
            return sharesCsv({experiment, chosen, question});
        }
        return source == Source::Series ? seriesCsv(experiment, chosen) : runsCsv(experiment, chosen);
    };
}

const RunResult* Analysis::bestRun(std::size_t arm) const {
    const ArmSummary& summary = findings.arms[arm];
    if (summary.champion != nullptr || summary.runs.empty()) {
        return summary.champion;
    }
    const double sign = findings.compared.better == Better::Higher ? 1 : -1;
    const auto merit = [sign](double value) {
        return std::isfinite(value) ? sign * value : -std::numeric_limits<double>::infinity();
    };
    const auto best = std::max_element(summary.finals.begin(), summary.finals.end(),
                                       [&](double a, double b) { return merit(a) < merit(b); });
    return summary.runs[static_cast<std::size_t>(best - summary.finals.begin())];
}

} // namespace lifebench::lab
