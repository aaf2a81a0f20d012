#include "core/lab/experiment/runner.h"
#include "core/lab/experiment/grounds.h"

#include <utility>

namespace lifebench::lab {
namespace {

void addRow(DataTable& table, Step step, const std::vector<double>& metrics) {
    table.cells.push_back(static_cast<double>(step));
    table.cells.insert(table.cells.end(), metrics.begin(), metrics.end());
}

RunResult withColumns(RunResult result, const Preset& preset) {
    result.bySteps.columns = result.byEvaluations.columns = historyColumns(preset);
    return result;
}

void dropEverySecondRow(DataTable& table) {
    std::vector<double> kept;
    for (std::size_t row = 0; row < table.rowCount(); row += 2) {
        kept.insert(kept.end(), table.row(row).begin(), table.row(row).end());
    }
    table.cells = std::move(kept);
}

/// Under a budget of steps the samples are series.csv, so a world gets room for all that it is likely to take.
/// A test problem takes a million generations in seconds.
std::size_t mostSamplesOf(const Experiment& experiment, const Preset& preset) {
    constexpr std::size_t forCharts = 1024;
    constexpr std::size_t forTables = 65'536;
    return experiment.countsEvaluations || !preset.metricWith(MetricRole::TimeToOptimum).isEmpty() ? forCharts
                                                                                                   : forTables;
}

void requireOwnEngine(const Experiment& experiment, const std::vector<std::size_t>& runs) {
    if (experiment.engine != engineRevision && !runs.empty()) {
        throw InputError(Core::tr("another revision of the engine began this experiment, so it cannot be continued"));
    }
}

/// Beyond the first ten thousand, improvements within a ten-thousandth of the count merge into the last of them.
void addImprovement(std::vector<Improvement>& kept, const Improvement& latest) {
    constexpr std::int64_t resolution = 10'000;
    if (std::ssize(kept) > resolution &&
        latest.evaluations - kept[kept.size() - 2].evaluations <= latest.evaluations / resolution) {
        kept.pop_back();
    }
    kept.push_back(latest);
}

} // namespace

ExperimentRun::ExperimentRun(const Experiment& experiment, std::size_t number, std::vector<std::int64_t> points)
    : ExperimentRun(experiment, experiment.presetOf(number), {.run = number, .points = std::move(points)}) {}

ExperimentRun::ExperimentRun(const Experiment& experiment, const Preset& preset, RunResult empty)
    : m_budget(experiment.budget), m_countsEvaluations(experiment.countsEvaluations), m_audit(experiment.audit),
      m_keepsOnlyEnds(experiment.keepsOnlyEnds), m_testGrounds(testGrounds(experiment.tests, preset)),
      m_mostSamples(mostSamplesOf(experiment, preset)), m_result(withColumns(std::move(empty), preset)),
      m_run(preset, experiment.opening(), std::bind_front(&ExperimentRun::record, this)) {}

void ExperimentRun::record(Step step, Simulation& simulation) {
    m_step = step;
    const Evolving* const evolving = simulation.evolving();
    const bool scored = evolving != nullptr && evolving->evaluations() != m_counted;
    m_counted = scored ? evolving->evaluations() : m_counted;
    const Step interval = simulation.sampleInterval();
    const bool kept = !m_keepsOnlyEnds && m_step % (interval * m_samplesPerKept) == 0;
    const bool counts = scored && m_countsEvaluations && (!m_keepsOnlyEnds || isOver());
    const std::vector<double> metrics = kept || counts || isOver() ? simulation.measure() : std::vector<double>();
    if (m_step % interval == 0) {
        simulation.markSample();
    }
    if (kept) {
        addRow(m_result.bySteps, m_step, metrics);
    }
    if (m_result.bySteps.rowCount() > m_mostSamples + 1) {
        dropEverySecondRow(m_result.bySteps);
        m_samplesPerKept *= 2;
    }
    if (scored) {
        for (const Improvement& improvement : evolving->latestImprovements()) {
            addImprovement(m_result.improvements, improvement);
        }
    }
    if (counts) {
        recordPoints(metrics, *evolving);
    }
    if (isOver() && (m_result.bySteps.rowCount() == 0 || m_result.finalValue(u"step") != static_cast<double>(m_step))) {
        addRow(m_result.bySteps, m_step, metrics);
    }
}

void ExperimentRun::recordPoints(const std::vector<double>& metrics, const Evolving& evolving) {
    for (const std::int64_t point : std::span(m_result.points).subspan(m_result.byEvaluations.rowCount())) {
        if (point > m_counted) {
            break;
        }
        const bool exact = point == m_counted;
        addRow(m_result.byEvaluations, exact ? m_step : m_stepCounted,
               exact ? metrics : evolving.measurePartWay(point, m_metricsCounted));
    }
    m_metricsCounted = metrics;
    m_stepCounted = m_step;
}

RunResult ExperimentRun::result() const {
    RunResult result = m_result;
    if (const Evolving* const evolving = m_run.simulation().evolving()) {
        result.bestIndividual = evolving->bestIndividual(m_audit);
        result.front = evolving->front();
        for (const Preset& ground : m_testGrounds) {
            result.testScores.push_back(evolving->mainScoreUnder(ground.parameters));
        }
    }
    if (m_keepsOnlyEnds) {
        result.bestIndividual.genome = {};
        result.front = {};
        result.improvements.erase(result.improvements.begin(),
                                  result.improvements.end() - (result.improvements.empty() ? 0 : 1));
    }
    return result;
}

std::optional<RunResult> ExperimentRun::finish(const Interrupt& interrupt) {
    while (!isOver()) {
        if (!advance(interrupt)) {
            return std::nullopt;
        }
    }
    return result();
}

Batch<RunResult> batchOf(const Experiment& experiment, std::vector<std::size_t> runs) {
    requireOwnEngine(experiment, runs);
    const std::size_t count = runs.size();
    return {count, [experiment, numbers = std::move(runs), points = experiment.samplePoints()](std::size_t index) {
                return std::bind_front(&ExperimentRun::finish,
                                       std::make_shared<ExperimentRun>(experiment, numbers[index], points));
            }};
}

Batch<FinishedRun> batchOf(const std::vector<Errand>& errands) {
    std::vector<std::vector<std::int64_t>> points;
    std::vector<std::pair<std::size_t, std::size_t>> waiting;
    for (const Errand& errand : errands) {
        requireOwnEngine(errand.experiment, errand.runs);
        for (const std::size_t run : errand.runs) {
            waiting.emplace_back(points.size(), run);
        }
        points.push_back(errand.experiment.samplePoints());
    }
    return {waiting.size(), [errands, points, waiting](std::size_t index) {
                const auto [place, number] = waiting[index];
                return
                    [errand = place, run = std::make_shared<ExperimentRun>(errands[place].experiment, number,
                                                                           points[place])](const Interrupt& interrupt) {
                        std::optional<RunResult> result = run->finish(interrupt);
                        return result ? std::optional(FinishedRun{errand, std::move(*result)}) : std::nullopt;
                    };
            }};
}

RunRecord rerun(const Experiment& experiment, std::size_t run, const Interrupt& interrupt) {
    Run again(experiment.presetOf(run), experiment.opening());
    const auto spent = [&] {
        return experiment.countsEvaluations ? again.simulation().evolving()->evaluations() : again.step();
    };
    while (spent() < experiment.budget && !interrupt.requested()) {
        again.advance(interrupt);
    }
    RunRecord record = again.record();
    // It is saved, so it is not translated.
    record.start.name = QStringLiteral("%1, repeat %2")
                            .arg(experiment.label(experiment.armOf(run)), QString::number(experiment.repeatOf(run)));
    return record;
}

} // namespace lifebench::lab
