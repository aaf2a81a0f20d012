#pragma once

#include "core/lab/verdict/layout.h"
#include "core/lab/verdict/summary.h"
#include "core/statistics/comparison.h"

namespace lifebench::lab {

/// The key of Findings::compared when the question is the time to a target.
constexpr QStringView timeToTargetKey = u"time_to_target";

/// The arms that are compared with each other: one for each group.
struct Panel {
    std::vector<std::size_t> arms;
    std::optional<Ranking> ranking;
    /// Where its runs end on unequal counts along the time axis, the count that all of them reached.
    /// They are judged there, unless the question is per step.
    std::optional<double> commonCount;
};

/// The answer that the finished runs give to a question.
class Findings {
public:
    /// Throws InputError if the study cannot answer the question.
    explicit Findings(Study analysed, Question asked = {});
    Findings(Experiment experiment, Results results, Question asked = {})
        : Findings(Study{std::move(experiment), std::move(results)}, std::move(asked)) {}

    [[nodiscard]] bool isComplete() const { return study.isComplete(); }
    [[nodiscard]] bool hasRuns() const;

    /// Whether the arms have ArmSummary::hits: for the target, or else for the optimum.
    [[nodiscard]] bool hasHits() const { return arms.front().hits.has_value(); }
    [[nodiscard]] bool hasPressure() const;
    [[nodiscard]] bool hasCurves() const { return study.experiment || !study.table->curves.empty(); }
    [[nodiscard]] bool comparesTimes() const { return question.timeToTarget || metric.key == solvedMetric; }

    /// Whether some panel is judged at its commonCount.
    [[nodiscard]] bool cutsRuns() const;

    /// False if the metric is scaled within each run, or is known only at the ends of runs that are cut.
    [[nodiscard]] bool isComparable() const;

    /// What hit times count: `evaluations` or `step`.
    [[nodiscard]] QString timeAxis() const { return m_timeAxis; }

    /// A difference is clear if its adjusted p is below this: alpha over the number of the look.
    [[nodiscard]] double level() const { return question.alpha / static_cast<double>(study.look()); }
    [[nodiscard]] bool isClear(const Comparison& row) const;

    /// A round value of the metric on which about half of the runs end, or beyond.
    [[nodiscard]] double suggestedTarget() const;

    /// The test of two groups in either order, or null if there is none.
    [[nodiscard]] const Comparison* comparisonOf(std::size_t panel, std::size_t first, std::size_t second) const;

    [[nodiscard]] const ArmSummary& armAt(std::size_t panel, std::size_t group) const {
        return arms[layout.armAt(panel, group)];
    }

    /// The arms' finals as the tests take them.
    [[nodiscard]] Grouped grouped() const;

    /// The ranking within each panel, if there are several, and then the one over all.
    [[nodiscard]] std::vector<Ranking> rankings() const;

    Study study;
    Question question;
    Layout layout;
    MetricSpec metric;   ///< The one that was asked about.
    MetricSpec compared; ///< What the finals, tests and ranks are of: that metric, or the time to the target.
    std::vector<ArmSummary> arms;
    std::vector<Panel> panels;

    // These, like the panels' rankings, are empty unless isComparable().
    std::optional<Ranking> overall;
    std::vector<Comparison> comparisons;

private:
    void checkQuestion() const;
    [[nodiscard]] std::vector<std::vector<const RunResult*>> runsByArm();
    [[nodiscard]] ArmSummary summaryOf(std::size_t arm, std::vector<const RunResult*> runs, bool countsHits) const;
    void compare();

    QString m_timeAxis;
    std::shared_ptr<const std::vector<RunResult>> m_outsideRuns;
};

} // namespace lifebench::lab
