#pragma once

#include "core/lab/experiment/experiment.h"
#include "core/run/evolving.h"

namespace lifebench::lab {

/// All that is kept of one run. Its size is bounded, however long the run.
struct RunResult {
    std::size_t run = 0;
    DataTable bySteps{};       ///< The history, ending on the last step. A long one has every 2nd, 4th... sample.
    DataTable byEvaluations{}; ///< The same columns at each of `points`.
    BestIndividual bestIndividual{};
    std::vector<Improvement> improvements{}; ///< Of the fitness. Empty where they were not recorded.
    std::vector<std::int64_t> points{};      ///< See Experiment::samplePoints.
    std::vector<double> testScores{};        ///< The champion's, on each of the testGrounds.
    DataTable front{};                       ///< See Evolving::front.

    /// NaN if the run did not measure it.
    [[nodiscard]] double finalValue(QStringView metric) const;
};

/// By the number of the run; null for those that have not finished.
using Results = std::vector<std::shared_ptr<const RunResult>>;

std::size_t finishedCount(const Results& results);
std::vector<std::size_t> missingRuns(const Results& results);

/// NaN if the table has no such column.
double cellOf(const DataTable& table, std::size_t row, QStringView column);

} // namespace lifebench::lab
