#pragma once

#include "core/models/creatures/trial/trial.h"
#include "core/support/interrupt.h"

namespace lifebench::creatures {

/// What `runTrial` gives for each, from all threads and vector lanes. Empty if it was interrupted.
std::vector<Score> runTrials(std::span<const Trial> trials, const Interrupt& interrupt = {});

/// Likewise what `score` gives.
std::vector<Score> scoreAll(std::span<const Genome> genomes, const Conditions& conditions,
                            const Interrupt& interrupt = {}, bool watched = false);

} // namespace lifebench::creatures
