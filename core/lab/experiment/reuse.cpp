#include "core/lab/experiment/reuse.h"

#include "core/support/packed.h"

#include <QJsonDocument>
#include <QSet>

namespace lifebench::lab {
namespace {

/// The row that sampling at `point` would have given, from the generation that was then the last whole one and the
/// improvements since. Empty if that generation's sample was not kept, or the improvements were not.
std::vector<double> rowRebuiltAt(const RunResult& result, std::int64_t point, const QString& mainMetric) {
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
            set(mainMetric, improvement.score);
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
                                   const QString& mainMetric) {
    DataTable table{.columns = result.bySteps.columns, .cells = {}};
    for (const std::int64_t point : points) {
        const auto known = std::find(result.points.begin(), result.points.end(), point);
        const std::vector<double> rebuilt =
            known == result.points.end() ? rowRebuiltAt(result, point, mainMetric) : std::vector<double>();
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

} // namespace

QString fingerprintOf(const Experiment& experiment, std::size_t arm) {
    const Preset preset = experiment.presetOf(arm);
    const ParameterTable& table = preset.model->info().parameters;
    const Parameters decisive = table.decisive(preset.parameters);
    QJsonObject parameters;
    for (const ParameterSpec& spec : table) {
        parameters[spec.key] = valueToJson(decisive.value(spec.key));
    }
    return fingerprintOf(experiment, parameters);
}

QString fingerprintOf(const Experiment& experiment, const QJsonObject& parameters) {
    QJsonObject causes{{"model", experiment.preset.model->info().id},
                       {"parameters", parameters},
                       {experiment.countsEvaluations ? "evaluations" : "steps", qint64{experiment.budget}},
                       {"audit", experiment.audit},
                       {"engine", experiment.engine}};
    if (!experiment.founders.isEmpty()) {
        causes["founders"] = experiment.founders;
    }
    return hashOf(QJsonDocument(causes).toJson(QJsonDocument::Compact));
}

QString differingParameter(const Experiment& first, const Experiment& second) {
    const ParameterTable& table = first.preset.model->info().parameters;
    QHash<QString, std::size_t> arms;
    for (std::size_t arm = 0; arm < second.armCount(); ++arm) {
        arms[second.label(arm)] = arm;
    }
    for (std::size_t arm = 0; arm < first.armCount(); ++arm) {
        if (const auto other = arms.constFind(first.label(arm)); other != arms.constEnd()) {
            const Changes changes = changesBetween(table, table.decisive(first.presetOf(arm).parameters),
                                                   table.decisive(second.presetOf(*other).parameters));
            if (!changes.empty()) {
                return changes.front().key;
            }
        }
    }
    return {};
}

ResultSorter::ResultSorter(const Experiment& experiment)
    : m_experiment(experiment), m_points(experiment.samplePoints()), m_results(experiment.runCount()) {
    for (std::size_t arm = 0; arm < experiment.armCount(); ++arm) {
        m_arms.insert(fingerprintOf(experiment, arm), arm);
    }
}

std::vector<std::size_t> ResultSorter::runsFor(const QString& fingerprint, Seed seed) const {
    const Seed first = m_experiment.seedOf(0);
    if (seed < first || seed - first >= static_cast<Seed>(m_experiment.repeats)) {
        return {};
    }
    std::vector<std::size_t> runs;
    for (const std::size_t arm : m_arms.values(fingerprint)) {
        if (const std::size_t run = (seed - first) * m_experiment.armCount() + arm; !m_results[run]) {
            runs.push_back(run);
        }
    }
    return runs;
}

void ResultSorter::offer(const QString& fingerprint, Seed seed, const std::shared_ptr<const RunResult>& result) {
    for (const std::size_t run : runsFor(fingerprint, seed)) {
        if (result->run == run && result->points == m_points) {
            m_results[run] = result;
            continue;
        }
        RunResult placed = *result;
        placed.run = run;
        if (placed.points != m_points) {
            std::optional<DataTable> table = resampled(placed, m_points, m_experiment.presetOf(run).mainMetric());
            if (!table) {
                return;
            }
            placed.byEvaluations = std::move(*table);
            placed.points = m_points;
        }
        m_results[run] = std::make_shared<const RunResult>(std::move(placed));
    }
}

Results carriedOver(const Experiment& from, const Results& results, const Experiment& to) {
    ResultSorter sorter(to);
    for (std::size_t arm = 0; arm < from.armCount(); ++arm) {
        const QString fingerprint = fingerprintOf(from, arm);
        for (std::size_t run = arm; run < results.size(); run += from.armCount()) {
            if (results[run]) {
                sorter.offer(fingerprint, from.seedOf(from.repeatOf(run)), results[run]);
            }
        }
    }
    return sorter.results();
}

std::vector<bool> armsKept(const Experiment& from, const Experiment& to) {
    QSet<QString> present;
    for (std::size_t arm = 0; arm < to.armCount() && from.seedOf(0) == to.seedOf(0); ++arm) {
        present << fingerprintOf(to, arm);
    }
    std::vector<bool> kept(from.armCount());
    for (std::size_t arm = 0; arm < kept.size(); ++arm) {
        kept[arm] = present.contains(fingerprintOf(from, arm));
    }
    return kept;
}

bool extends(const Experiment& wider, const Experiment& narrower) {
    const std::vector<bool> kept = armsKept(narrower, wider);
    return wider.repeats >= narrower.repeats && std::find(kept.begin(), kept.end(), false) == kept.end();
}

} // namespace lifebench::lab
