#include "core/lab/findings.h"

#include <cmath>
#include <tuple>

namespace lifebench::lab {
namespace {

MetricSpec timeToTargetIn(const QString& axis, bool toOptimum) {
    return {.key = QStringLiteral("time_to_target"),
            .label = {toOptimum ? QT_TRANSLATE_NOOP("Label", "Time to the optimum")
                                : QT_TRANSLATE_NOOP("Label", "Time to target")},
            .help = {},
            .unit = {axis == Evolving::evaluationsMetric ? QT_TRANSLATE_NOOP("Label", "evaluations")
                                                         : QT_TRANSLATE_NOOP("Label", "steps")},
            .better = Better::Lower};
}

} // namespace

bool hasOptimum(const Experiment& experiment) {
    return experiment.sampledColumns().contains(solvedMetric);
}

Findings::Findings(Experiment analysed, Results finished, Question asked)
    : experiment(std::move(analysed)), results(std::move(finished)), question(std::move(asked)),
      metric(experiment.metricSpec(question.metric.isEmpty() ? experiment.metric : question.metric)),
      m_timeAxis(experiment.evolves() ? Evolving::evaluationsMetric.toString() : QStringLiteral("step")) {
    const bool countsHits = question.target || hasOptimum(experiment);
    if (question.timeToTarget && !countsHits) {
        throw InputError(Core::tr("these runs have no known optimum, so the time to a target needs a target"));
    }
    if (question.control && *question.control >= experiment.groupCount()) {
        throw InputError(Core::tr("the control is not an arm of this experiment"));
    }
    question.metric = metric.key;
    compared = question.timeToTarget ? timeToTargetIn(m_timeAxis, !question.target) : metric;
    panels.resize(experiment.panelCount());
    for (std::size_t arm = 0; arm < experiment.armCount(); ++arm) {
        arms.push_back(summaryOf(arm, countsHits));
        panels[arm / experiment.groupCount()].arms.push_back(arm);
    }
    if (!metric.comparable || experiment.factors.empty()) {
        return;
    }
    const Grouped values = grouped();
    comparisons = compareGroups(
        values, question.control ? std::optional(values.strata.front().groups[*question.control].label) : std::nullopt);
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
        panels[panel].ranking = rankWithin(values.strata[panel], true, compared.better);
    }
    overall = rankOverAll(values, compared.better);
}

ArmSummary Findings::summaryOf(std::size_t arm, bool countsHits) const {
    const bool isMainMetric = metric.key == experiment.presetOf(arm).mainMetric();
    std::vector<const RunResult*> runs;
    std::vector<double> finals;
    std::vector<double> times;
    std::vector<double> lengths;
    for (std::size_t number = arm; number < results.size(); number += experiment.armCount()) {
        const RunResult* const run = results[number].get();
        if (run == nullptr) {
            continue;
        }
        const double value = run->finalValue(metric.key);
        const double time = question.target ? hitTime(*run, metric, *question.target, m_timeAxis, isMainMetric)
                                            : run->finalValue(solvedMetric);
        // A run that did not measure the metric has neither hit the target nor missed it.
        const bool judged = !std::isnan(question.target ? value : time);
        if (judged) {
            times.push_back(time);
            lengths.push_back(run->finalValue(m_timeAxis));
        }
        runs.push_back(run);
        if (question.timeToTarget) {
            finals.push_back(judged ? time : std::nan(""));
        } else {
            finals.push_back(std::isinf(value) && metric.better == Better::Higher ? -std::abs(value) : value);
        }
    }
    ArmSummary summary = ArmSummary::of(experiment.label(arm), std::move(runs), std::move(finals));
    if (countsHits) {
        summary.hits = Hits::of(std::move(times), lengths);
    }
    return summary;
}

Grouped Findings::grouped() const {
    Grouped values{{}, true};
    for (const Panel& panel : panels) {
        Stratum stratum{experiment.label(panel.arms.front(), 1), {}, static_cast<std::size_t>(experiment.repeats)};
        for (const std::size_t arm : panel.arms) {
            Group group{experiment.factors.front().levels[experiment.levelOf(arm, 0)].label};
            for (std::size_t index = 0; index < arms[arm].runs.size(); ++index) {
                if (!std::isnan(arms[arm].finals[index])) {
                    group.values.push_back(arms[arm].finals[index]);
                    group.pairs.push_back(experiment.repeatOf(arms[arm].runs[index]->run));
                }
            }
            stratum.groups.push_back(std::move(group));
        }
        values.strata.push_back(std::move(stratum));
    }
    return values;
}

bool Findings::hasPressure() const {
    return std::any_of(arms.begin(), arms.end(),
                       [](const ArmSummary& arm) { return std::isfinite(arm.pressure.median); });
}

double Findings::suggestedTarget() const {
    std::vector<double> values;
    for (const auto& result : results) {
        if (result && std::isfinite(result->finalValue(metric.key))) {
            values.push_back(result->finalValue(metric.key));
        }
    }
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
