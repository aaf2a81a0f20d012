#pragma once

#include "core/parameters/parameter_table.h"

#include <algorithm>
#include <functional>
#include <span>

namespace lifebench {

/// Which way a metric counts as better when runs are compared.
enum class Better : std::uint8_t { Higher, Lower };

/// What the rest of the program needs a metric for. If a run has several with one role, the last counts.
enum class MetricRole : std::uint8_t {
    None,
    MainScore,     ///< What experiments test by default.
    Explaining,    ///< Charted beside that, to show why an arm wins.
    Evaluations,   ///< Every world that evolves counts them.
    TimeToOptimum, ///< The count of evaluations at which a known optimum was first scored.
    Pressure       ///< How hard the run has selected, for each evaluation that it spent.
};

/// Metrics in one unit that share a pair of axes.
struct ChartGroup {
    QString key;
    Label label;
};

/// Turns the best fitness so far into a metric that follows from nothing else, such as a cost.
using FitnessReading = std::function<double(double fitness)>;

/// A metric is infinite while what it waits for has not happened, and NaN where it was not measured.
/// Tables show both as an empty cell, and JSON as null.
struct MetricSpec {
    QString key;
    Label label;
    Label help;
    Label unit{};
    Better better = Better::Higher;
    ChartGroup chart{};                            ///< Without one, it has a chart of its own.
    bool prominent = false;                        ///< Charted in the window from the start.
    bool (*usedWhen)(const Parameters&) = nullptr; ///< It may read only parameters that restart a run.
    QString axis{};                                ///< The metric that it is charted against, if not the step.
    bool comparable = true; ///< False if it is scaled within each run, so that it says nothing between runs.
    MetricRole role = MetricRole::None;
    bool logarithmic = false; ///< It spans many powers of ten, as an error does.
    /// Where this gives a reading, a run's Improvements tell the metric's whole course.
    FitnessReading (*ofFitness)(const Parameters&) = nullptr;

    [[nodiscard]] bool isUsed(const Parameters& parameters) const {
        return usedWhen == nullptr || usedWhen(parameters);
    }

    /// Empty unless the metric follows from the best fitness so far.
    [[nodiscard]] FitnessReading reading(const Parameters& parameters) const {
        return ofFitness != nullptr ? ofFitness(parameters) : FitnessReading();
    }
    [[nodiscard]] ChartGroup chartGroup() const { return chart.key.isEmpty() ? ChartGroup{key, label} : chart; }
};

/// For MetricSpec::ofFitness, where the metric is the fitness.
inline FitnessReading fitnessItself(const Parameters& /*parameters*/) {
    return std::identity();
}

/// The place of the metric that has this role.
inline std::optional<std::size_t> placeOf(MetricRole role, std::span<const MetricSpec> metrics) {
    const auto found = std::ranges::find(metrics.rbegin(), metrics.rend(), role, &MetricSpec::role);
    return found == metrics.rend() ? std::nullopt : std::optional(static_cast<std::size_t>(metrics.rend() - found - 1));
}

/// A metric with its getter, which reads it from whatever its model measures.
template <typename Source> struct Metric {
    MetricSpec spec;
    std::function<double(const Source&)> of;
};

template <typename Source> class MetricTable {
public:
    explicit MetricTable(std::vector<Metric<Source>> metrics) : m_metrics(std::move(metrics)) {}

    /// Those that a run with these parameters has.
    [[nodiscard]] MetricTable usedWith(const Parameters& parameters) const {
        MetricTable used = *this;
        std::erase_if(used.m_metrics, [&](const Metric<Source>& each) { return !each.spec.isUsed(parameters); });
        return used;
    }

    [[nodiscard]] std::vector<MetricSpec> specs() const {
        std::vector<MetricSpec> all(m_metrics.size());
        std::ranges::transform(m_metrics, all.begin(), &Metric<Source>::spec);
        return all;
    }

    [[nodiscard]] std::vector<double> valuesOf(const Source& source) const {
        std::vector<double> values(m_metrics.size());
        std::ranges::transform(m_metrics, values.begin(), [&](const Metric<Source>& each) { return each.of(source); });
        return values;
    }

private:
    std::vector<Metric<Source>> m_metrics;
};

} // namespace lifebench
