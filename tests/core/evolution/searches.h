#pragma once

#include "core/models/problems/problem_model.h"
#include "core/models/problems/solver.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

/// Settings are separated by spaces.
inline Preset problemPreset(const QString& settings, Seed seed = defaultSeed) {
    return presetWith(problems::model(), settings.split(u' ', Qt::SkipEmptyParts), seed);
}

inline problems::Search searchOf(const Run& run) {
    return static_cast<const problems::SearchFrame&>(*run.simulation().frame()).search;
}

inline double metricNamed(const Run& run, const QString& key) {
    return run.metrics().at(static_cast<std::size_t>(run.history().columns.indexOf(key) - 1));
}

} // namespace lifebench::testing
