#include "core/lab/verdict/targets.h"

#include <cmath>
#include <limits>

namespace lifebench::lab {

std::vector<Moment> courseOf(const RunResult& run, const QString& metric, const QString& axis,
                             const FitnessReading& reading) {
    std::vector<Moment> course;
    if (reading && axis == Evolving::evaluationsMetric && !run.improvements.empty()) {
        for (const Improvement& improvement : run.improvements) {
            course.push_back({static_cast<double>(improvement.evaluations), reading(improvement.score)});
        }
    } else if (run.bySteps.columns.contains(metric)) {
        for (const DataTable* table : {&run.byEvaluations, &run.bySteps}) {
            for (std::size_t row = 0; row < table->rowCount(); ++row) {
                course.push_back({cellOf(*table, row, axis), cellOf(*table, row, metric)});
            }
        }
    }
    course.push_back({run.finalValue(axis), run.finalValue(metric)});
    std::erase_if(course, [](const Moment& moment) { return !std::isfinite(moment.time + moment.value); });
    std::stable_sort(course.begin(), course.end(), [](const Moment& a, const Moment& b) { return a.time < b.time; });
    return course;
}

double valueAt(const RunResult& run, const QString& metric, const QString& axis, const FitnessReading& reading,
               double count) {
    const double last = run.finalValue(metric);
    if (std::isnan(last) || !(run.finalValue(axis) > count)) {
        return last;
    }
    if (metric == solvedMetric) {
        return last <= count ? last : std::numeric_limits<double>::infinity();
    }
    double value = std::numeric_limits<double>::quiet_NaN();
    for (const Moment& moment : courseOf(run, metric, axis, reading)) {
        value = moment.time <= count ? moment.value : value;
    }
    return value;
}

double hitTime(const RunResult& run, const MetricSpec& metric, double target, const QString& axis,
               const FitnessReading& reading) {
    for (const Moment& moment : courseOf(run, metric.key, axis, reading)) {
        if (metric.better == Better::Higher ? moment.value >= target : moment.value <= target) {
            // That metric is itself a time, and more exact than the sample that first shows it.
            return metric.key == solvedMetric ? moment.value : moment.time;
        }
    }
    return std::numeric_limits<double>::infinity();
}

Hits Hits::of(std::vector<double> times, const std::vector<double>& lengths) {
    Hits hits{std::move(times)};
    double spent = 0;
    for (std::size_t run = 0; run < lengths.size(); ++run) {
        hits.successes += std::isfinite(hits.times[run]) ? 1U : 0U;
        spent += std::isfinite(hits.times[run]) ? hits.times[run] : lengths[run];
        hits.end = std::max(hits.end, lengths[run]);
    }
    hits.expectedTime =
        hits.successes == 0 ? std::numeric_limits<double>::infinity() : spent / static_cast<double>(hits.successes);
    return hits;
}

std::vector<SharePoint> Hits::shares() const {
    std::vector<double> rising = times;
    std::erase_if(rising, [](double time) { return !std::isfinite(time); });
    std::sort(rising.begin(), rising.end());
    std::vector<SharePoint> corners{{std::min(1.0, rising.empty() ? 1 : rising.front()), 0}};
    for (double count = 1; const double time : rising) {
        if (corners.back().x == time) {
            corners.pop_back();
        }
        corners.push_back({time, count++ / static_cast<double>(times.size())});
    }
    if (corners.back().x < end) {
        corners.push_back({end, corners.back().share});
    }
    return corners;
}

} // namespace lifebench::lab
