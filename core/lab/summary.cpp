#include "core/lab/summary.h"

#include "core/support/quantile.h"

namespace lifebench::lab {
namespace {

void addWhiskers(ArmSummary& arm) {
    const double reach = 1.5 * (arm.spread.upper - arm.spread.lower);
    arm.lowWhisker = arm.spread.lower;
    arm.highWhisker = arm.spread.upper;
    for (const double value : arm.finals) {
        arm.lowWhisker = value >= arm.spread.lower - reach ? std::min(arm.lowWhisker, value) : arm.lowWhisker;
        arm.highWhisker = value <= arm.spread.upper + reach ? std::max(arm.highWhisker, value) : arm.highWhisker;
    }
}

void addTrophies(ArmSummary& arm) {
    std::vector<double> shares;
    for (const RunResult* run : arm.runs) {
        const Trophy& trophy = run->trophy;
        if (!trophy.genome.isEmpty() && (arm.champion == nullptr || trophy.score > arm.champion->trophy.score)) {
            arm.champion = run;
        }
        shares.push_back(trophy.score > 0 ? trophy.auditedScore / trophy.score : 0);
        arm.runsKeeping += shares.back() >= 0.8 ? 1U : 0U;
    }
    arm.shareKept = median(shares);
}

} // namespace

Quartiles Quartiles::of(const std::vector<double>& values) {
    return {quantile(values, 0.25), quantile(values, 0.5), quantile(values, 0.75)};
}

std::vector<BandPoint> ArmSummary::band(const QString& metric, const QString& axis) const {
    if (runs.empty()) {
        return {};
    }
    // The runs of one arm are all sampled at the same points.
    const auto table = axis == u"evaluations" && !runs.front()->byEvaluations.cells.empty() ? &RunResult::byEvaluations
                                                                                            : &RunResult::bySteps;
    const DataTable& first = runs.front()->*table;
    const auto column = static_cast<std::size_t>(first.columns.indexOf(metric));
    std::vector<BandPoint> points;
    for (std::size_t row = 0; row < first.rowCount(); ++row) {
        std::vector<double> values;
        for (const RunResult* run : runs) {
            if (row < (run->*table).rowCount()) {
                values.push_back((run->*table).row(row)[column]);
            }
        }
        points.push_back(
            {first.row(row)[static_cast<std::size_t>(first.columns.indexOf(axis))], Quartiles::of(values)});
    }
    return points;
}

std::vector<ArmSummary> summarize(const Experiment& experiment, const Results& results) {
    std::vector<ArmSummary> arms(experiment.armCount());
    for (const auto& result : results) {
        if (result) {
            ArmSummary& arm = arms[experiment.armOf(result->run)];
            arm.runs.push_back(result.get());
            arm.finals.push_back(result->finalValue(experiment.metric));
        }
    }
    for (std::size_t index = 0; ArmSummary & arm : arms) {
        arm.label = experiment.label(index++);
        arm.spread = Quartiles::of(arm.finals);
        addWhiskers(arm);
        addTrophies(arm);
    }
    return arms;
}

std::vector<Comparison> compareArms(const Experiment& experiment, const Results& results) {
    std::vector<Observation> observations;
    // Arm by arm, so that the order of the groups does not depend on which runs finished first.
    for (std::size_t arm = 0; arm < experiment.armCount() && !experiment.factors.empty(); ++arm) {
        const QString& group = experiment.factors.front().levels[experiment.levelOf(arm, 0)].label;
        const QString stratum = experiment.label(arm, 1);
        for (std::size_t run = arm; run < results.size(); run += experiment.armCount()) {
            if (results[run]) {
                observations.push_back({group, stratum, QString::number(experiment.repeatOf(run)),
                                        results[run]->finalValue(experiment.metric)});
            }
        }
    }
    return compareGroups(observations, true);
}

std::size_t finishedCount(const Results& results) {
    return results.size() - static_cast<std::size_t>(std::count(results.begin(), results.end(), nullptr));
}

} // namespace lifebench::lab
