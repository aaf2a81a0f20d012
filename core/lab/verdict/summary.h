#pragma once

#include "core/lab/verdict/targets.h"

namespace lifebench::lab {

struct Quartiles {
    double lower = 0;
    double median = 0;
    double upper = 0;

    /// Of the values that are not NaN. If there are none, all three are NaN.
    static Quartiles of(std::vector<double> values);
};

struct BandPoint {
    double x;
    Quartiles y;
};

/// What the finished runs of one arm add up to.
struct ArmSummary {
    QString label{};
    std::vector<const RunResult*> runs{};
    /// What is compared, for each of `runs`. It is NaN if it was not measured, and infinitely bad if it never came.
    std::vector<double> finals{};
    std::size_t measured = 0; ///< How many of them are not NaN.
    Quartiles spread{};
    double mean = 0;
    double lowWhisker = 0; ///< The farthest values within one and a half boxes of the box.
    double highWhisker = 0;
    const RunResult* champion = nullptr; ///< The run with the best best individual.

    /// Under an audit: the median share of a run's result that is left at a finer time step,
    /// and the number of runs that keep four fifths.
    double shareKept = 0;
    std::size_t runsKeeping = 0;

    Quartiles pressure{}; ///< Of the final pressureMetric.
    std::optional<Hits> hits{};

    /// It points to the runs, which must outlive it.
    static ArmSummary of(QString label, std::vector<const RunResult*> runs, std::vector<double> finals);

    /// A metric's quartiles over the runs along `axis`, `step` or `evaluations`, wherever the median is finite.
    [[nodiscard]] std::vector<BandPoint> band(const QString& metric, const QString& axis) const;
    /// Fonseca and Fleming's attainment surfaces of the runs' fronts, in the first two objectives: for each value of
    /// the first, the quartiles of the most that a run has in the second without falling below it.
    [[nodiscard]] std::vector<BandPoint> attainment() const;
};

} // namespace lifebench::lab
