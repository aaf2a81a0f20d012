#pragma once

#include "core/lab/experiment/experiment.h"

namespace lifebench::lab {

// In each of these, `design` has no tuned settings yet.

/// One setting of an arm that tuning may change.
struct Tunable {
    QString key;
    TuningRange range;

    /// In tables, and in TuningPlan::keys.
    [[nodiscard]] QString name() const { return range.name.isEmpty() ? key : range.name; }
    /// NaN if it is unset.
    [[nodiscard]] double valueIn(const Parameters& parameters) const;
};

/// What makes the arm what it is, and what its founders dictate, is not among them. None unless it is tuned.
std::vector<Tunable> tunablesOf(const Experiment& design, std::size_t arm);

/// The most evaluations that the arm's first generation can take, however it is tuned.
std::int64_t largestFirstGeneration(const Experiment& design, std::size_t arm);

/// Up to `count` different settings that can run. The first changes nothing, and the others fill the ranges evenly.
std::vector<Changes> candidatesOf(const Experiment& design, std::size_t arm, std::size_t count);

/// Throws InputError unless the experiment can be tuned as it asks.
void checkTuning(const Experiment& experiment);

} // namespace lifebench::lab
