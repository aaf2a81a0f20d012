#include "core/lab/verdict/study.h"

#include "core/text/spelling.h"

namespace lifebench::lab {

Looks Study::looksTaken() const {
    Looks taken = looks;
    if (experiment && isComplete() && std::ranges::count(taken, results.size()) == 0) {
        taken.push_back(results.size());
    }
    return taken;
}

std::size_t Study::look() const {
    return looks.size() + (std::ranges::count(looks, results.size()) == 0 ? 1 : 0);
}

bool Study::hasOptimum() const {
    if (!experiment) {
        return table->valueTitle == solvedMetric;
    }
    const auto knowsIt = [](const auto& run) { return run && !std::isnan(run->finalValue(solvedMetric)); };
    // An arm that has yet to finish a run may know one.
    return std::ranges::any_of(results, knowsIt) ||
           (finishedCount(results) < experiment->armCount() && lab::hasOptimum(*experiment));
}

std::vector<MetricSpec> Study::metrics() const {
    if (experiment) {
        return experiment->metrics();
    }
    return {{.key = table->valueTitle, .label = {}, .help = {}, .better = table->better}};
}

MetricSpec Study::metricSpec(const QString& key) const {
    if (experiment) {
        return experiment->metricSpec(key.isEmpty() ? experiment->metric : key);
    }
    if (!key.isEmpty() && key != table->valueTitle) {
        throw unknownKey(key, {table->valueTitle});
    }
    return metrics().front();
}

bool hasOptimum(const Experiment& experiment) {
    return experiment.sampledColumns().contains(solvedMetric);
}

} // namespace lifebench::lab
