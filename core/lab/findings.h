#pragma once

#include "core/lab/comparison.h"
#include "core/lab/ranks.h"
#include "core/lab/summary.h"

namespace lifebench::lab {

/// What is asked of an experiment's runs. Any of it can change without a new run.
struct Question {
    QString metric{};               ///< One of Experiment::metrics. If empty, the experiment's own.
    std::optional<double> target{}; ///< A value of that metric.
    /// Compares when the target was reached, and not the final value. With no target, when the optimum was.
    bool timeToTarget = false;
    std::optional<std::size_t> control{}; ///< A group. The others are then tested only against it.
};

/// Whether the runs note when they reach a known optimum.
bool hasOptimum(const Experiment& experiment);

/// The arms that are compared with each other: one for each group.
struct Panel {
    std::vector<std::size_t> arms;
    std::optional<Ranking> ranking;
};

/// The answer that the finished runs give to a question.
class Findings {
public:
    /// Throws InputError if the experiment cannot answer the question.
    Findings(Experiment analysed, Results finished, Question asked = {});

    [[nodiscard]] bool isComplete() const { return finishedCount(results) == results.size(); }

    /// Whether the arms have ArmSummary::hits: for the target, or else for the optimum.
    [[nodiscard]] bool hasHits() const { return arms.front().hits.has_value(); }
    [[nodiscard]] bool hasPressure() const;

    /// What hit times count: `evaluations` or `step`.
    [[nodiscard]] QString timeAxis() const { return m_timeAxis; }

    /// A round value of the metric on which about half of the runs end, or beyond.
    [[nodiscard]] double suggestedTarget() const;

    /// The test of two groups in either order, or null if there is none.
    [[nodiscard]] const Comparison* comparisonOf(std::size_t panel, std::size_t first, std::size_t second) const;

    Experiment experiment;
    Results results;
    Question question;
    MetricSpec metric;   ///< The one that was asked about.
    MetricSpec compared; ///< What the finals, tests and ranks are of: that metric, or the time to the target.
    std::vector<ArmSummary> arms;
    std::vector<Panel> panels;

    // These, like the panels' rankings, are empty if the metric cannot be compared between runs.
    std::optional<Ranking> overall;
    std::vector<Comparison> comparisons;

private:
    [[nodiscard]] ArmSummary summaryOf(std::size_t arm, bool countsHits) const;
    [[nodiscard]] Grouped grouped() const;

    QString m_timeAxis;
};

} // namespace lifebench::lab
