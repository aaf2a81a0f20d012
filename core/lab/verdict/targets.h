#pragma once

#include "core/lab/experiment/run_result.h"

namespace lifebench::lab {

/// A value of a metric, and when a run had it.
struct Moment {
    double time;
    double value;
};

/// All that is known of how a metric went, in order of time along `axis`: `step` or `evaluations`.
/// With a `reading` of the fitness these are the run's improvements, if it has them.
std::vector<Moment> courseOf(const RunResult& run, const QString& metric, const QString& axis,
                             const FitnessReading& reading);

/// A metric as it stood when a run had spent `count` along `axis`. NaN if it was not yet known.
double valueAt(const RunResult& run, const QString& metric, const QString& axis, const FitnessReading& reading,
               double count);

struct SharePoint {
    double x;
    double share;
};

/// How the runs of one arm fared against a target.
struct Hits {
    std::vector<double> times{}; ///< When each run first reached it; infinite if it never did.
    std::size_t successes = 0;
    double expectedTime = 0; ///< All that was spent until a hit or the end, for each hit. Infinite with none.
    double end = 0;          ///< The length of the longest run.

    /// `lengths` are those of the runs.
    static Hits of(std::vector<double> times, const std::vector<double>& lengths);

    /// The share of runs that have hit, as the corners of a step curve from the first count to the end.
    [[nodiscard]] std::vector<SharePoint> shares() const;
};

/// When a run first reached the target or passed it; infinite if it never did.
double hitTime(const RunResult& run, const MetricSpec& metric, double target, const QString& axis,
               const FitnessReading& reading);

} // namespace lifebench::lab
