#include "core/lab/experiment/run_result.h"
#include "core/support/quantile.h"

#include <limits>

namespace lifebench::lab {

double RunResult::finalValue(QStringView metric) const {
    if (metric == testMetric && !testScores.empty()) {
        const bool isSound = std::ranges::none_of(testScores, [](double score) { return std::isnan(score); });
        return isSound ? median(testScores) : std::nan("");
    }
    const bool isAudit = metric.endsWith(auditSuffix) && !bySteps.columns.contains(metric);
    return isAudit ? bestIndividual.auditedScore : cellOf(bySteps, bySteps.rowCount() - 1, metric);
}

std::size_t finishedCount(const Results& results) {
    return results.size() - static_cast<std::size_t>(std::count(results.begin(), results.end(), nullptr));
}

std::vector<std::size_t> missingRuns(const Results& results) {
    std::vector<std::size_t> missing;
    for (std::size_t run = 0; run < results.size(); ++run) {
        if (!results[run]) {
            missing.push_back(run);
        }
    }
    return missing;
}

double cellOf(const DataTable& table, std::size_t row, QStringView column) {
    const qsizetype place = table.columns.indexOf(column);
    return place < 0 ? std::numeric_limits<double>::quiet_NaN() : table.row(row)[static_cast<std::size_t>(place)];
}

} // namespace lifebench::lab
