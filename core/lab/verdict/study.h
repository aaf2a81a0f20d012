#pragma once

#include "core/lab/experiment/race.h"
#include "core/lab/verdict/targets.h"
#include "core/statistics/ranks.h"

namespace lifebench::lab {

/// Results that were made elsewhere.
struct OutsideTable {
    QString name;       ///< Of its file.
    QString groupTitle; ///< These four are the names of its columns.
    QString panelTitle;
    QString valueTitle;
    QString timeTitle; ///< Empty unless it has curves.
    bool paired = false;
    Better better = Better::Higher;
    TaskSummary summary = TaskSummary::Median;
    /// Beside an experiment: the key of the metric that its values are, or of the time to a target.
    QString standsFor{};
    std::vector<Observation> runs{};
    std::vector<std::vector<Moment>> curves{}; ///< One for each of `runs`, in order of time, or none.
    std::size_t leftOut = 0;                   ///< How many of its cells had no value.
};

/// The numbers of runs at which a folder has given a finished verdict.
using Looks = std::vector<std::size_t>;

/// All that a verdict rests on: an experiment, a table from elsewhere, or both.
struct Study {
    std::optional<Experiment> experiment{};
    Results results{};
    std::shared_ptr<const OutsideTable> table{};
    Looks looks{};
    Tuning tuning{};

    [[nodiscard]] QString name() const { return experiment ? experiment->preset.name : table->name; }
    [[nodiscard]] bool isComplete() const { return finishedCount(results) == results.size(); }

    /// The looks so far, and the one at the present size if all of its runs have finished.
    [[nodiscard]] Looks looksTaken() const;

    /// Which look the one at the present size is, from 1.
    [[nodiscard]] std::size_t look() const;

    /// Whether any run notes when it reaches a known optimum. Until one has finished, whether any might.
    [[nodiscard]] bool hasOptimum() const;

    /// The experiment's metrics, or else the one column of the table.
    [[nodiscard]] std::vector<MetricSpec> metrics() const;

    /// The study's own metric if the key is empty. Throws InputError, naming the nearest key.
    [[nodiscard]] MetricSpec metricSpec(const QString& key) const;
};

/// What is asked of a study. Any of it can change without a new run.
struct Question {
    QString metric{};               ///< One of Study::metrics. If empty, the study's own.
    std::optional<double> target{}; ///< A value of that metric.
    /// Compares when the target was reached, and not the final value. With no target, when the optimum was.
    bool timeToTarget = false;
    std::optional<std::size_t> control{}; ///< One of Layout::groups. The others are then tested only against it.
    double alpha = defaultAlpha;
    bool perStep = false; ///< Judges runs at their ends, although they have spent unequal evaluations.
};

/// Whether the runs have a metric for when they reach an optimum.
bool hasOptimum(const Experiment& experiment);

} // namespace lifebench::lab
