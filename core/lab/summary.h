#pragma once

#include "core/lab/comparison.h"
#include "core/lab/runner.h"

namespace lifebench::lab {

struct Quartiles {
    double lower = 0;
    double median = 0;
    double upper = 0;

    static Quartiles of(const std::vector<double>& values);
};

struct BandPoint {
    double x;
    Quartiles y;
};

/// What the finished runs of one arm add up to.
struct ArmSummary {
    QString label;
    std::vector<const RunResult*> runs;
    std::vector<double> finals; ///< Of the tested metric, for each of `runs`.
    Quartiles spread;
    double lowWhisker = 0; ///< The farthest values within one and a half boxes of the box.
    double highWhisker = 0;
    const RunResult* champion = nullptr; ///< The run with the best trophy.

    /// Under an audit: the median share of a run's result that is left at a finer time step,
    /// and the number of runs that keep four fifths.
    double shareKept = 0;
    std::size_t runsKeeping = 0;

    /// A metric's quartiles over the runs, along `axis`: `step` or `evaluations`.
    [[nodiscard]] std::vector<BandPoint> band(const QString& metric, const QString& axis) const;
};

/// It points into `results`, which must outlive it.
std::vector<ArmSummary> summarize(const Experiment& experiment, const Results& results);

/// The levels of the first factor against each other, within each combination of the other factors.
std::vector<Comparison> compareArms(const Experiment& experiment, const Results& results);

std::size_t finishedCount(const Results& results);

} // namespace lifebench::lab
