#pragma once

#include "core/evolution/algorithms/genetic.h"
#include "core/models/problems/problem_model.h"
#include "core/models/problems/solver.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

/// Settings are separated by spaces.
inline Preset problemPreset(const QString& settings, Seed seed = defaultSeed) {
    return presetWith(problems::model(), settings.split(u' ', Qt::SkipEmptyParts), seed);
}

inline problems::Solutions searchOf(const Run& run) {
    return static_cast<const problems::ProblemFrame&>(*run.simulation().frame()).population;
}

} // namespace lifebench::testing
