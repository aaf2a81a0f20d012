#pragma once

#include "core/lab/run_result.h"

namespace lifebench {

/// The runs in journal entries of the first release. Those hold only a run's number, which an edit of the experiment's
/// file gives to another run. So the first and the last run of each arm are made again, and as many others as two
/// seconds allow. Throws InputError if one comes out differently, and Error if interrupted.
/// Runs of repeats beyond the experiment's are returned too.
std::vector<lab::RunResult> confirmedFirstReleaseRuns(const QByteArrayList& entries, const lab::Experiment& experiment,
                                                      const Interrupt& interrupt);

} // namespace lifebench
