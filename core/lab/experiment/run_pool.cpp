#include "core/lab/experiment/run_pool.h"

#include "core/lab/experiment/reuse.h"

namespace lifebench::lab {
namespace {

using Readings = std::map<QString, FitnessReading>;

/// The row that sampling at `point` would have given, from the generation that was then the last whole one and the
/// improvements since. Empty if that generation's sample was not kept, or the improvements were not.
std::vector<double> rowRebuiltAt(const RunResult& result, std::int64_t point, const Readings& readings) {
    const DataTable& history = result.bySteps;
    const auto count = static_cast<double>(point);
    const auto countOf = [&](std::size_t row) { return cellOf(history, row, Evolving::evaluationsMetric); };
    std::size_t last = 0;
    while (last + 1 < history.rowCount() && countOf(last + 1) <= count) {
        ++last;
    }
    const bool nextIsKept = last + 1 < history.rowCount() && history.row(last + 1)[0] == history.row(last)[0] + 1;
    const bool isKnown = countOf(last) == count || (countOf(last) < count && nextIsKept);
    if (result.improvements.empty() || !isKnown) {
        return {};
    }
    std::vector<double> row(history.row(last).begin(), history.row(last).end());
    const auto set = [&](QStringView column, double value) {
        if (const qsizetype place = history.columns.indexOf(column); place >= 0) {
            row[static_cast<std::size_t>(place)] = value;
        }
    };
    for (const Improvement& improvement : result.improvements) {
        if (static_cast<double>(improvement.evaluations) > countOf(last) && improvement.evaluations <= point) {
            for (const auto& [metric, reading] : readings) {
                set(metric, reading(improvement.score));
            }
        }
    }
    set(Evolving::evaluationsMetric, count);
    if (result.finalValue(solvedMetric) <= count) {
        set(solvedMetric, result.finalValue(solvedMetric));
    }
    return row;
}

/// An arm with a larger first generation moves the points at which all arms are sampled.
std::optional<DataTable> resampled(const RunResult& result, const std::vector<std::int64_t>& points,
                                   const Preset& preset) {
    Readings readings;
    for (const MetricSpec& metric : preset.metrics()) {
        if (FitnessReading reading = metric.reading(preset.parameters)) {
            readings[metric.key] = std::move(reading);
        }
    }
    DataTable table{.columns = result.bySteps.columns, .cells = {}};
    for (const std::int64_t point : points) {
        const auto known = std::find(result.points.begin(), result.points.end(), point);
        const std::vector<double> rebuilt =
            known == result.points.end() ? rowRebuiltAt(result, point, readings) : std::vector<double>();
        const std::span<const double> row =
            known == result.points.end()
                ? std::span(rebuilt)
                : result.byEvaluations.row(static_cast<std::size_t>(known - result.points.begin()));
        if (row.empty()) {
            return std::nullopt;
        }
        table.cells.insert(table.cells.end(), row.begin(), row.end());
    }
    return table;
}

/// A run from before some metric was declared gets it, if it follows from the best fitness.
DataTable withReadings(const DataTable& table, const Preset& preset) {
    DataTable whole{.columns = historyColumns(preset), .cells = {}};
    whole.cells.resize(table.rowCount() * whole.width());
    for (std::size_t column = 0; const QString& key : std::as_const(whole.columns)) {
        const FitnessReading reading = table.columns.contains(key) ? FitnessReading() : preset.readingOf(key);
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            whole.cells[row * whole.width() + column] =
                reading ? reading(cellOf(table, row, u"best_fitness")) : cellOf(table, row, key);
        }
        ++column;
    }
    return whole;
}

/// The result as that run of an experiment. Null if it cannot be one.
std::shared_ptr<const RunResult> placedAt(const std::shared_ptr<const RunResult>& result, std::size_t run,
                                          const Experiment& experiment, const QStringList& columns,
                                          const std::vector<std::int64_t>& points) {
    const bool lacksReadings = result->bySteps.columns != columns && result->bySteps.columns.contains(u"best_fitness");
    if (result->run == run && result->points == points && !lacksReadings) {
        return result;
    }
    RunResult placed = *result;
    placed.run = run;
    if (lacksReadings) {
        placed.bySteps = withReadings(placed.bySteps, experiment.presetOf(run));
        placed.byEvaluations = withReadings(placed.byEvaluations, experiment.presetOf(run));
    }
    if (placed.points != points) {
        std::optional<DataTable> table = resampled(placed, points, experiment.presetOf(run));
        if (!table) {
            return nullptr;
        }
        placed.byEvaluations = std::move(*table);
        placed.points = points;
    }
    return std::make_shared<const RunResult>(std::move(placed));
}

} // namespace

void RunPool::add(const Experiment& experiment, const Results& results) {
    for (std::size_t arm = 0; arm < experiment.armCount(); ++arm) {
        QString fingerprint;
        for (std::size_t run = arm; run < results.size(); run += experiment.armCount()) {
            if (results[run]) {
                fingerprint = fingerprint.isEmpty() ? fingerprintOf(experiment, arm) : fingerprint;
                add(fingerprint, experiment.seedOf(experiment.repeatOf(run)),
                    [result = results[run]] { return result; });
            }
        }
    }
}

Results RunPool::resultsOf(const Experiment& experiment) const {
    Results results(experiment.runCount());
    if (m_runs.isEmpty()) {
        return results;
    }
    const std::vector<std::int64_t> points = experiment.samplePoints();
    for (std::size_t arm = 0; arm < experiment.armCount(); ++arm) {
        const auto known = experiment.isReady(arm) ? m_runs.constFind(fingerprintOf(experiment, arm)) : m_runs.cend();
        if (known == m_runs.cend()) {
            continue;
        }
        const QStringList columns = historyColumns(experiment.settingsOf(arm));
        for (std::size_t run = arm; run < results.size(); run += experiment.armCount()) {
            const auto [first, last] = known->equal_range(experiment.seedOf(experiment.repeatOf(run)));
            for (auto offered = first; offered != last && !results[run]; ++offered) {
                results[run] = placedAt(offered->second(), run, experiment, columns, points);
            }
        }
    }
    return results;
}

Results carriedOver(const Experiment& from, const Results& results, const Experiment& to) {
    RunPool pool;
    pool.add(from, results);
    return pool.resultsOf(to);
}

} // namespace lifebench::lab
