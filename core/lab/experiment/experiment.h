#pragma once

#include "core/lab/experiment/factor.h"
#include "core/run/run.h"

namespace lifebench::lab {

/// The metric that holds the count of evaluations at which a known optimum was first scored.
constexpr QStringView solvedMetric = u"solved_at";

/// The metric that says how hard a run has selected, for each evaluation that it spent.
constexpr QStringView pressureMetric = u"mean_pressure";

/// It follows the key of a model's audited metric, in the key of the audit's own score.
constexpr QStringView auditSuffix = u"_dt8";

/// The metric that holds the median of a champion's scores under the settings that it is tested on.
constexpr QStringView testMetric = u"test_score";

/// Whether it scores a run's champion again, and so is known only at the end.
inline bool isRescored(QStringView metric) {
    return metric.endsWith(auditSuffix) || metric == testMetric;
}

/// How each arm is tuned before its reported runs.
struct TuningPlan {
    static constexpr int fewestRuns = 2;
    static constexpr int mostRuns = 10'000;

    int runs = 0;       ///< For each arm. With none, nothing is tuned.
    QStringList keys{}; ///< If empty, all that an arm's method declares.

    bool operator==(const TuningPlan&) const = default;
};

/// The world as a new study takes it: with the diagnostics that explain a result, if it evolves.
Preset withDiagnostics(Preset world, bool wanted = true);

/// A preset, its arms (every combination of the factors' levels), and how often and how long each is run.
/// The levels of the first factor are the groups that are compared, within each panel: a combination of the others.
/// Runs are numbered repeat by repeat, so that an experiment that is stopped early is still balanced.
struct Experiment {
    Preset preset;
    std::vector<Factor> factors;
    int repeats = 30;
    bool countsEvaluations = false;
    std::int64_t budget = 0; ///< In evaluations or in steps.
    QString metric;          ///< The one that is tested.
    bool audit = false;
    int engine = engineRevision;
    QJsonArray
        founders{}; ///< The genomes of every run's first generation. If there are none, each repeat draws its own.

    TuningPlan tuning{};
    QString perRepeat{};         ///< One of landscapeKeys, which then has another value in each repeat.
    std::vector<Factor> tests{}; ///< Each champion is scored again under every combination of their levels.
    /// If it is set, repeats are added in stages until the winners are clear or there are so many.
    std::optional<int> repeatLimit{};
    /// The metric by which it is tuned and stopped. Unlike `metric`, it stays when another question is asked.
    QString steeringMetric{};

    // These follow from the above and from the finished runs, as `repeats` does under a limit. See takeStock.
    std::vector<std::optional<Changes>> tuned{}; ///< By arm, once its tuning has ended.

    // These are for the rounds of a tuning, whose runs are never reported.
    std::optional<Seed> firstSeed{};
    bool keepsOnlyEnds = false;

    /// Names the metrics that were left open: the main one that all arms have.
    void fillInMetrics();

    /// Throws InputError unless every run can be made. The others assume that this has passed.
    void check() const;

    [[nodiscard]] std::size_t armCount() const;
    [[nodiscard]] std::size_t groupCount() const { return factors.empty() ? 1 : factors.front().levels.size(); }
    [[nodiscard]] std::size_t panelCount() const { return armCount() / groupCount(); }
    [[nodiscard]] std::size_t runCount() const { return armCount() * static_cast<std::size_t>(repeats); }
    [[nodiscard]] std::size_t armOf(std::size_t run) const { return run % armCount(); }
    [[nodiscard]] std::size_t repeatOf(std::size_t run) const { return run / armCount(); }

    /// Which level of a factor an arm has. The first factor varies fastest, so arms that are compared stand together.
    [[nodiscard]] std::size_t levelOf(std::size_t arm, std::size_t factor) const;

    /// The labels of an arm's levels, from this factor on.
    [[nodiscard]] QString label(std::size_t arm, std::size_t firstFactor = 0) const;

    /// The same in every arm, and different in every repeat.
    [[nodiscard]] Seed seedOf(std::size_t repeat) const;
    [[nodiscard]] Preset presetOf(std::size_t run) const;
    /// What all of an arm's runs have in common.
    [[nodiscard]] Preset settingsOf(std::size_t arm) const;
    /// False while its tuning has yet to say what its settings are.
    [[nodiscard]] bool isReady(std::size_t arm) const { return tuning.runs == 0 || (arm < tuned.size() && tuned[arm]); }
    [[nodiscard]] int mostRepeats() const { return repeatLimit.value_or(repeats); }
    /// Whether what is run depends on the runs before.
    [[nodiscard]] bool hasStages() const { return tuning.runs > 0 || repeatLimit; }
    /// As it was before any run.
    [[nodiscard]] Experiment design() const;
    /// The same runs with every arm at the settings that it was given.
    [[nodiscard]] Experiment untuned() const;
    /// An experiment with the runs of this arm and nothing else.
    [[nodiscard]] Experiment alone(std::size_t arm) const;
    /// What is done to every run before its first step.
    [[nodiscard]] std::vector<Event> opening() const;
    /// Makes these its founders, and fits the preset to them. Throws InputError if they are no genomes of its model.
    void startFrom(const QJsonArray& genomes);

    /// `step`, then the metrics that any arm samples.
    [[nodiscard]] QStringList sampledColumns() const;

    /// All that can be compared: the metrics that any arm samples, then the scores of the audit and of the tests.
    [[nodiscard]] std::vector<MetricSpec> metrics() const;

    /// Throws InputError, naming the nearest key, unless it is one of metrics().
    [[nodiscard]] MetricSpec metricSpec(const QString& key) const;
    [[nodiscard]] MetricSpec testedMetric() const { return metricSpec(metric); }

    /// Whether the model has an audit, and all arms are selected on one metric, which they need to share it.
    [[nodiscard]] bool canBeAudited() const;
    /// Whether every arm keeps the best individual that it has found.
    [[nodiscard]] bool hasChampions() const;
    /// Whether every arm counts evaluations.
    [[nodiscard]] bool evolves() const;

    /// The evaluation counts at which every arm is sampled. Empty if the budget is in steps.
    [[nodiscard]] std::vector<std::int64_t> samplePoints() const;
};

} // namespace lifebench::lab
