#include "core/lab/verdict/findings.h"

#include "core/lab/verdict/outside_runs.h"

#include <cmath>
#include <tuple>

namespace lifebench::lab {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

MetricSpec timeToTargetIn(const Study& study, const QString& axis, bool toOptimum) {
    const Label unit{axis == Evolving::evaluationsMetric ? QT_TRANSLATE_NOOP("Label", "evaluations")
                                                         : QT_TRANSLATE_NOOP("Label", "steps")};
    return {.key = timeToTargetKey.toString(),
            .label = {toOptimum ? QT_TRANSLATE_NOOP("Label", "Time to the optimum")
                                : QT_TRANSLATE_NOOP("Label", "Time to target")},
            .help = {},
            .unit = study.experiment ? unit : Label(),
            .better = Better::Lower};
}

QString timeAxisOf(const Study& study) {
    const bool countsEvaluations =
        study.experiment ? study.experiment->evolves() : study.table->valueTitle != Evolving::evaluationsMetric;
    return countsEvaluations ? Evolving::evaluationsMetric.toString() : QStringLiteral("step");
}

std::optional<double> commonCountOf(const Panel& panel, const std::vector<std::vector<const RunResult*>>& runs,
                                    const QString& axis) {
    double common = never;
    double most = 0;
    for (const std::size_t arm : panel.arms) {
        for (const RunResult* const run : runs[arm]) {
            common = std::fmin(common, run->finalValue(axis));
            most = std::fmax(most, run->finalValue(axis));
        }
    }
    return common > 0 && common < most ? std::optional(common) : std::nullopt;
}

double timeOfRun(const RunResult& run, const MetricSpec& metric, std::optional<double> target, const QString& axis,
                 const FitnessReading& reading) {
    if (!target) {
        return run.finalValue(solvedMetric);
    }
    // A run that did not measure the metric has neither hit the target nor missed it.
    return std::isnan(run.finalValue(metric.key)) || std::isnan(run.finalValue(axis))
               ? std::nan("")
               : hitTime(run, metric, *target, axis, reading);
}

} // namespace

Findings::Findings(Study analysed, Question asked)
    : study(std::move(analysed)), question(std::move(asked)), layout(study, question),
      metric(study.metricSpec(question.metric)), panels(layout.panels.size()), m_timeAxis(timeAxisOf(study)) {
    checkQuestion();
    question.metric = metric.key;
    compared = question.timeToTarget ? timeToTargetIn(study, m_timeAxis, !question.target) : metric;
    std::vector<std::vector<const RunResult*>> runs = runsByArm();
    for (std::size_t arm = 0; arm < runs.size(); ++arm) {
        panels[layout.panelOf(arm)].arms.push_back(arm);
    }
    for (Panel& panel : panels) {
        panel.commonCount = metric.key == m_timeAxis ? std::nullopt : commonCountOf(panel, runs, m_timeAxis);
    }
    const bool countsHits = question.target || study.hasOptimum();
    for (std::size_t arm = 0; arm < runs.size(); ++arm) {
        arms.push_back(summaryOf(arm, std::move(runs[arm]), countsHits));
    }
    if (isComparable()) {
        compare();
    }
}

void Findings::checkQuestion() const {
    if (question.timeToTarget && !question.target && !study.hasOptimum()) {
        throw InputError(Core::tr("these runs have no known optimum, so the time to a target needs a --target"));
    }
    if (question.target && !hasCurves()) {
        throw InputError(Core::tr("a target needs curves, and this table has only final values"));
    }
    if (question.control && *question.control >= layout.groups.size()) {
        throw InputError(Core::tr("the control is not an arm of this experiment"));
    }
}

std::vector<std::vector<const RunResult*>> Findings::runsByArm() {
    std::vector<std::vector<const RunResult*>> runs(layout.ownArms.size());
    const std::size_t ownCount = study.experiment ? study.experiment->armCount() : 0;
    for (std::size_t arm = 0; arm < runs.size(); ++arm) {
        const Results& results = study.results;
        for (std::size_t run = layout.ownArms[arm].value_or(results.size()); run < results.size(); run += ownCount) {
            if (results[run]) {
                runs[arm].push_back(results[run].get());
            }
        }
    }
    if (study.table) {
        m_outsideRuns = std::make_shared<const std::vector<RunResult>>(runsOfTable(study, layout, m_timeAxis));
        for (std::size_t index = 0; const RunResult& run : *m_outsideRuns) {
            runs[layout.armsOfOutsideRuns[index++]].push_back(&run);
        }
    }
    return runs;
}

ArmSummary Findings::summaryOf(std::size_t arm, std::vector<const RunResult*> runs, bool countsHits) const {
    const std::optional<std::size_t> own = layout.ownArms[arm];
    const FitnessReading reading = own ? study.experiment->presetOf(*own).readingOf(metric.key) : FitnessReading();
    const bool hasOnlyTimes = !own && question.timeToTarget && study.table && study.table->standsFor == compared.key;
    const bool isCut = !question.perStep && !isRescored(metric.key);
    const double count = isCut ? panels[layout.panelOf(arm)].commonCount.value_or(never) : never;
    std::vector<double> finals;
    std::vector<double> times;
    std::vector<double> lengths;
    for (const RunResult* const run : runs) {
        double time = hasOnlyTimes ? run->finalValue(timeToTargetKey)
                                   : timeOfRun(*run, metric, question.target, m_timeAxis, reading);
        if (!std::isnan(time)) {
            times.push_back(time = time > count ? never : time);
            lengths.push_back(std::min(run->finalValue(m_timeAxis), count));
        }
        const double value = valueAt(*run, metric.key, m_timeAxis, reading, count);
        const bool neverCame = own && std::isinf(value) && metric.better == Better::Higher;
        finals.push_back(question.timeToTarget ? time : (neverCame ? -never : value));
    }
    const QString label =
        own ? study.experiment->label(*own)
            : joinedLabel(layout.groups[layout.groupOf(arm)].label, layout.panels[layout.panelOf(arm)].label);
    ArmSummary summary = ArmSummary::of(label, std::move(runs), std::move(finals));
    if (countsHits) {
        summary.hits = Hits::of(std::move(times), lengths);
    }
    return summary;
}

Grouped Findings::grouped() const {
    const bool isOurs = study.experiment.has_value();
    Grouped values{{}, isOurs || study.table->paired, isOurs};
    for (const Name& panel : layout.panels) {
        values.strata.push_back({panel.label});
    }
    for (std::size_t arm = 0; arm < arms.size(); ++arm) {
        Stratum& stratum = values.strata[layout.panelOf(arm)];
        const Name& name = layout.groups[layout.groupOf(arm)];
        Group& group = stratum.groups.emplace_back(Group{name.label});
        for (std::size_t index = 0; const RunResult* const run : arms[arm].runs) {
            const double value = arms[arm].finals[index++];
            if (std::isnan(value)) {
                continue;
            }
            group.values.push_back(value);
            if (values.paired && !name.outside) {
                group.pairs.push_back(isOurs ? study.experiment->repeatOf(run->run) : run->run);
                stratum.pairCount = std::max(stratum.pairCount, group.pairs.back() + 1);
            }
        }
    }
    return values;
}

void Findings::compare() {
    const Grouped values = grouped();
    const RankingRules rules{compared.better, question.alpha, study.table ? study.table->summary : TaskSummary::Median};
    comparisons =
        compareGroups(values, question.control ? std::optional(layout.groups[*question.control].label) : std::nullopt);
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
        panels[panel].ranking = rankWithin(values.strata[panel], values.paired, rules);
    }
    overall = panels.size() > 1 ? rankOverAll(values, rules) : panels.front().ranking;
    if (overall) {
        overall->within.clear();
    }
}

std::vector<Ranking> Findings::rankings() const {
    std::vector<Ranking> all;
    for (const Panel& panel : panels) {
        if (panel.ranking && panels.size() > 1) {
            all.push_back(*panel.ranking);
        }
    }
    if (overall) {
        all.push_back(*overall);
    }
    return all;
}

bool Findings::hasRuns() const {
    return std::ranges::any_of(arms, [](const ArmSummary& arm) { return !arm.runs.empty(); });
}

bool Findings::hasPressure() const {
    return study.experiment &&
           std::ranges::any_of(arms, [](const ArmSummary& arm) { return std::isfinite(arm.pressure.median); });
}

bool Findings::cutsRuns() const {
    return !question.perStep &&
           std::ranges::any_of(panels, [](const Panel& panel) { return panel.commonCount.has_value(); });
}

bool Findings::isComparable() const {
    return metric.comparable && !(study.experiment && isRescored(metric.key) && cutsRuns());
}

bool Findings::isClear(const Comparison& row) const {
    if (row.adjustedP >= level()) {
        return false;
    }
    // A lead that rests on one or two successes is no lead.
    const ArmSummary& winner = armAt(row.panel, row.winner(compared.better));
    const auto misses = std::ranges::count(winner.finals, compared.better == Better::Lower ? never : -never);
    return misses == 0 || winner.measured > static_cast<std::size_t>(misses) + 2;
}

double Findings::suggestedTarget() const {
    std::vector<double> values;
    for (const ArmSummary& arm : arms) {
        for (const RunResult* const run : arm.runs) {
            values.push_back(run->finalValue(metric.key));
        }
    }
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    return values.empty() ? 0 : QString::number(Quartiles::of(values).median, 'g', 2).toDouble();
}

const Comparison* Findings::comparisonOf(std::size_t panel, std::size_t first, std::size_t second) const {
    const auto keyOf = [](const Comparison& row) { return std::tuple(row.panel, row.groupA, row.groupB); };
    const std::tuple wanted(panel, std::min(first, second), std::max(first, second));
    const auto found = std::partition_point(comparisons.begin(), comparisons.end(),
                                            [&](const Comparison& row) { return keyOf(row) < wanted; });
    return found != comparisons.end() && keyOf(*found) == wanted ? &*found : nullptr;
}

} // namespace lifebench::lab
