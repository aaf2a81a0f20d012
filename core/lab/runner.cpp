#include "core/lab/runner.h"

#include <utility>

namespace lifebench::lab {
namespace {

void addRow(DataTable& table, Step step, const std::vector<double>& metrics) {
    table.cells.push_back(static_cast<double>(step));
    table.cells.insert(table.cells.end(), metrics.begin(), metrics.end());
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
std::size_t mostSamplesOf(const Experiment& experiment, const QStringList& columns) {
    constexpr std::size_t forCharts = 1024;
    constexpr std::size_t forTables = 65'536;
    return experiment.countsEvaluations || columns.contains(solvedMetric) ? forCharts : forTables;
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

RunUnderWay::RunUnderWay(const Experiment& experiment, std::size_t number, std::vector<std::int64_t> points)
    : m_budget(experiment.budget), m_countsEvaluations(experiment.countsEvaluations), m_audit(experiment.audit),
      m_result{.run = number, .points = std::move(points)} {
    const Preset preset = experiment.presetOf(number);
    m_result.bySteps.columns = m_result.byEvaluations.columns = historyColumns(preset);
    m_mostSamples = mostSamplesOf(experiment, m_result.bySteps.columns);
    m_simulation = preset.model->start(preset.parameters, preset.seed);
    if (m_countsEvaluations) {
        m_simulation->act(Event::budget(m_budget));
    }
    record();
}

bool RunUnderWay::advance(const Interrupt& interrupt) {
    if (interrupt.requested() || !m_simulation->advance(m_step, interrupt)) {
        return false;
    }
    ++m_step;
    record();
    return true;
}

void RunUnderWay::record() {
    const Evolving* const evolving = m_simulation->evolving();
    const bool scored = evolving != nullptr && evolving->evaluations() != m_counted;
    m_counted = scored ? evolving->evaluations() : m_counted;
    const Step interval = m_simulation->sampleInterval();
    const bool kept = m_step % (interval * m_samplesPerKept) == 0;
    const bool counts = scored && m_countsEvaluations;
    const std::vector<double> metrics = kept || counts || isOver() ? m_simulation->measure() : std::vector<double>();
    if (m_step % interval == 0) {
        m_simulation->markSample();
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
        recordPoints(metrics);
    }
    if (isOver() && m_result.finalValue(u"step") != static_cast<double>(m_step)) {
        addRow(m_result.bySteps, m_step, metrics);
    }
}

void RunUnderWay::recordPoints(const std::vector<double>& metrics) {
    for (const std::int64_t point : std::span(m_result.points).subspan(m_result.byEvaluations.rowCount())) {
        if (point > m_counted) {
            break;
        }
        const bool exact = point == m_counted;
        addRow(m_result.byEvaluations, exact ? m_step : m_stepCounted,
               exact ? metrics : m_simulation->evolving()->measurePartWay(point, m_metricsCounted));
    }
    m_metricsCounted = metrics;
    m_stepCounted = m_step;
}

RunResult RunUnderWay::result() const {
    RunResult result = m_result;
    if (const Evolving* const evolving = m_simulation->evolving()) {
        result.trophy = evolving->trophy(m_audit);
    }
    return result;
}

Batch<RunResult> batchOf(const Experiment& experiment, std::vector<std::size_t> runs) {
    if (experiment.engine != engineRevision && !runs.empty()) {
        throw InputError(Core::tr("another revision of the engine began this experiment, so it cannot be continued"));
    }
    const std::size_t count = runs.size();
    return {count, [experiment, numbers = std::move(runs), points = experiment.samplePoints()](std::size_t index) {
                return [run = std::make_shared<RunUnderWay>(experiment, numbers[index], points)](
                           const Interrupt& interrupt) -> std::optional<RunResult> {
                    while (!run->isOver()) {
                        if (!run->advance(interrupt)) {
                            return std::nullopt;
                        }
                    }
                    return run->result();
                };
            }};
}

RunRecord rerun(const Experiment& experiment, std::size_t run, const Interrupt& interrupt) {
    Run again(experiment.presetOf(run));
    if (experiment.countsEvaluations) {
        again.apply(Event::budget(experiment.budget));
    }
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
