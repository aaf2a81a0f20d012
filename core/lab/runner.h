#pragma once

#include "core/lab/experiment.h"
#include "core/run/evolving.h"

#include <optional>

namespace lifebench::lab {

/// All that is kept of one run.
struct RunResult {
    std::size_t run = 0;
    DataTable bySteps;       ///< The history, ending on the last step.
    DataTable byEvaluations; ///< The same columns at the experiment's sample points. Empty under a budget of steps.
    Trophy trophy;

    [[nodiscard]] double finalValue(const QString& metric) const {
        return bySteps.row(bySteps.rowCount() - 1)[static_cast<std::size_t>(bySteps.columns.indexOf(metric))];
    }
};

/// By the number of the run; null for those that have not finished.
using Results = std::vector<std::shared_ptr<const RunResult>>;

/// Makes one run again, as a saved run that can be opened and continued.
RunRecord rerun(const Experiment& experiment, std::size_t run, const Interrupt& interrupt);

struct RunControl {
    const Interrupt& interrupt;                ///< Abandons the runs under way.
    std::function<void(RunResult)> onFinished; ///< Called from any thread, but from one at a time.
    std::function<void()> betweenSteps{};      ///< It may block, to pause.
};

/// Makes these runs, starting them in order, on all threads.
void runAll(const Experiment& experiment, const std::vector<std::size_t>& runs, const RunControl& control);

} // namespace lifebench::lab
