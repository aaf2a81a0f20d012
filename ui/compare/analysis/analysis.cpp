#include "ui/compare/analysis/analysis.h"

#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/lab/reports/tuning_tables.h"
#include "core/formats/own/built_ins.h"
#include "ui/compare/analysis/champion_figures.h"
#include "ui/compare/analysis/course_figures.h"
#include "ui/compare/analysis/outcome_figures.h"
#include "ui/compare/analysis/panels.h"
#include "ui/compare/analysis/tuning_figures.h"

#include <cmath>

namespace lifebench::lab {
namespace {

/// A champion's other scores and the moment of a success have no course of their own, so the main metric stands in for
/// them.
MetricSpec metricWithACourse(const Findings& findings) {
    const std::optional<Experiment>& experiment = findings.study.experiment;
    const QString& key = findings.metric.key;
    const bool hasOne = !experiment || (key != solvedMetric && !isRescored(key));
    return hasOne ? findings.metric : experiment->metricSpec(experiment->presetOf(0).mainMetric());
}

} // namespace

Analysis::Analysis(Study study, Question question)
    : findings(std::move(study), std::move(question)),
      title(findings.study.experiment ? shownText(findings.study.name()) : findings.study.name()),
      verdict(verdictOf(findings)) {
    const std::optional<Experiment>& experiment = findings.study.experiment;
    if (findings.hasCurves()) {
        addCurves("curve", "steps", tr("Progress"), metricWithACourse(findings));
    }
    sheets.push_back({"box", findings.question.timeToTarget ? tr("Times") : tr("Final values"), boxesFigure(findings)});
    addOptionalSheets();
    if (findings.layout.groups.size() > 1 && findings.isComparable()) {
        sheets.push_back({"ranks", tr("Ranks"), ranksFigure(findings), Source::Ranks});
    }
    if (findings.hasHits() && findings.hasCurves()) {
        sheets.push_back({"targets", tr("Target"), targetsFigure(findings), Source::Shares});
    }
    if (findings.hasPressure()) {
        sheets.push_back({"pressure", tr("Pressure"), pressureFigure(findings)});
    }
    for (const MetricSpec& metric : findings.study.metrics()) {
        if (metric.role == MetricRole::Explaining) {
            addCurves(metric.key, metric.key + "_steps", metricTitle(metric), metric);
        }
    }
    if (const std::optional<std::size_t> swept = experiment ? sweptFactor(*experiment) : std::nullopt) {
        sheets.push_back({"sweep", tr("Sweep"), sweepFigure(findings, *swept)});
    }
    if (hasHeatMap(findings)) {
        sheets.push_back({"heatmap", tr("Heat map"), heatMapFigure(findings)});
    }
    tables = {{"summary", tr("Summary"), summaryTable(findings), summaryCsv, true},
              {"ranks", tr("Ranks"), ranksTable(findings), [](const Findings& found) { return ranksCsv(found); }},
              {"tests", tr("Tests"), testsTable(findings),
               [](const Findings& found) { return testsCsv(found.comparisons); }}};
    if (!findings.study.tuning.races.empty()) {
        tables.push_back({"tuning", tr("Tuning"), tuningTable(findings),
                          [](const Findings& found) { return tunedCsv(found.study); }});
    }
}

void Analysis::addOptionalSheets() {
    const Study& study = findings.study;
    if (std::ranges::any_of(study.results, [](const auto& run) { return run && run->front.width() > 1; })) {
        sheets.push_back({"fronts", tr("Fronts"), frontsFigure(findings), Source::Fronts});
    }
    if (study.experiment && !study.experiment->tests.empty()) {
        sheets.push_back({"test", tr("Unseen ground"), testFigure(findings)});
    }
    if (const std::optional<Findings> untuned = untunedFindings(findings)) {
        sheets.push_back(
            {"tuned", tr("Before and after"), beforeAndAfterFigure(*untuned, findings), Source::BeforeAndAfter});
        if (Figure candidates = tuningFigure(findings); !candidates.charts.isEmpty()) {
            sheets.push_back({"tuning", tr("Tuning"), std::move(candidates), Source::Candidates});
        }
    }
}

void Analysis::addCurves(const QString& key, const QString& stepsKey, const QString& tab, const MetricSpec& metric) {
    const Study& study = findings.study;
    const bool hasOutsideCurves = study.table && !study.table->curves.empty() && metric.key == findings.metric.key;
    sheets.push_back({key, tab, curvesFigure(findings, metric, findings.timeAxis()),
                      hasOutsideCurves ? Source::Bands : Source::Series});
    if (study.experiment && study.experiment->evolves()) {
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
        if (key == u"targets" && findings.hasCurves()) {
            throw InputError(tr("the chart \"targets\" needs a --target, since these runs know no optimum"));
        }
        if (key == u"pressure" && findings.study.experiment) {
            throw InputError(tr("the chart \"pressure\" needs runs that evolve with diagnostics=true"));
        }
        QStringList known;
        for (const Sheet& each : sheets) {
            known << each.key;
        }
        throw InputError(tr("there is no chart \"%1\"; this experiment has: %2").arg(excerpt(key), known.join(", ")));
    }
    const Layout& layout = findings.layout;
    Figure figure = found->figure;
    figure.title = findings.isComplete() ? title : tr("%1 (provisional)").arg(title);
    figure.csv = [all = findings, source = found->source, choice] { return figureNumbers(all, source, choice); };
    for (std::size_t group = 0; group < layout.groups.size(); ++group) {
        if (!choice.hasGroup(group)) {
            figure.hidden << layout.groups[group].words;
        }
    }
    for (std::size_t panel = 0; panel < layout.panels.size(); ++panel) {
        const QString own = QString::number(panel);
        if (!choice.hasPanel(panel) &&
            figure.charts.removeIf([&](const Chart& chart) { return chart.key == own; }) == 0) {
            figure.hidden << layout.panels[panel].words; // It is a line or a row of the one chart.
        }
    }
    figure.sharesY = found->source == Source::Shares || suitOneRange(figure.charts);
    return figure;
}

std::vector<std::size_t> Analysis::armsForPodium() const {
    std::vector<std::pair<bool, std::size_t>> standings(findings.arms.size(), {true, findings.arms.size()});
    for (std::size_t panel = 0; findings.isComplete() && panel < verdict.panels.size(); ++panel) {
        for (std::size_t place = 0; const RankedArm& arm : verdict.panels[panel].arms) {
            standings[findings.layout.armAt(panel, arm.group)] = {!arm.winner, place++};
        }
    }
    std::vector<std::size_t> arms;
    for (std::size_t arm = 0; arm < findings.arms.size(); ++arm) {
        if (findings.layout.ownArms[arm]) {
            arms.push_back(arm);
        }
    }
    std::ranges::stable_sort(arms, {}, [&](std::size_t arm) { return standings[arm]; });
    return arms;
}

const RunResult* Analysis::bestRun(std::size_t arm) const {
    const ArmSummary& summary = findings.arms[arm];
    if (summary.champion != nullptr || summary.runs.empty() || !findings.layout.ownArms[arm]) {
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
