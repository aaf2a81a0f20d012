#include "core/lab/runner.h"

#include "core/support/parallel.h"

#include <mutex>

namespace lifebench::lab {
namespace {

Run startRun(const Experiment& experiment, std::size_t number) {
    Run run(experiment.presetOf(number));
    if (experiment.countsEvaluations) {
        run.apply(Event::budget(experiment.budget));
    }
    return run;
}

bool isOver(const Run& run, const Experiment& experiment) {
    return (experiment.countsEvaluations ? run.simulation().evolving()->evaluations() : run.step()) >=
           experiment.budget;
}

void addRow(DataTable& table, Step step, const std::vector<double>& metrics) {
    table.cells.push_back(static_cast<double>(step));
    table.cells.insert(table.cells.end(), metrics.begin(), metrics.end());
}

std::optional<RunResult> perform(const Experiment& experiment, std::size_t number, std::span<const std::int64_t> points,
                                 const RunControl& control) {
    Run run = startRun(experiment, number);
    const Evolving* const evolving = run.simulation().evolving();
    DataTable byEvaluations{.columns = run.history().columns, .cells = {}};
    std::vector<double> before;
    Step stepBefore = 0;
    for (std::int64_t counted = -1;;) {
        if (!points.empty() && std::exchange(counted, evolving->evaluations()) != evolving->evaluations()) {
            const std::vector<double> now = run.metrics();
            for (; !points.empty() && points.front() <= counted; points = points.subspan(1)) {
                const bool exact = points.front() == counted;
                addRow(byEvaluations, exact ? run.step() : stepBefore,
                       exact ? now : evolving->measurePartWay(points.front(), before));
            }
            before = now;
            stepBefore = run.step();
        }
        if (isOver(run, experiment)) {
            break;
        }
        if (control.betweenSteps) {
            control.betweenSteps();
        }
        if (control.interrupt.requested() || !run.advance(control.interrupt)) {
            return std::nullopt;
        }
    }
    RunResult result{number, run.history().table(), std::move(byEvaluations),
                     evolving != nullptr ? evolving->trophy(experiment.audit) : Trophy()};
    if (result.finalValue("step") != static_cast<double>(run.step())) {
        addRow(result.bySteps, run.step(), run.metrics());
    }
    return result;
}

} // namespace

RunRecord rerun(const Experiment& experiment, std::size_t run, const Interrupt& interrupt) {
    Run again = startRun(experiment, run);
    while (!isOver(again, experiment) && !interrupt.requested()) {
        again.advance(interrupt);
    }
    RunRecord record = again.record();
    record.start.name = QStringLiteral("%1, repeat %2") // It is saved, so it is not translated.

                            .arg(experiment.label(experiment.armOf(run)), QString::number(experiment.repeatOf(run)));
    return record;
}

void runAll(const Experiment& experiment, const std::vector<std::size_t>& runs, const RunControl& control) {
    const std::vector<std::int64_t> points = experiment.samplePoints();
    std::mutex delivering;
    startInOrder(runs.size(), [&](std::size_t index) {
        if (control.interrupt.requested()) {
            return;
        }
        if (std::optional<RunResult> result = perform(experiment, runs[index], points, control)) {
            const std::scoped_lock lock(delivering);
            control.onFinished(std::move(*result));
        }
    });
}

} // namespace lifebench::lab
