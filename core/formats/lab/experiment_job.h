#pragma once

#include "core/formats/lab/experiment_folder.h"
#include "core/run/job.h"

namespace lifebench {

/// Follows the runs as they are made. Each is called on any thread, but one call at a time.
struct Onlooker {
    std::function<void(const lab::Study&)> onStock{}; ///< Before each stage, and at the end.
    std::function<void(const std::shared_ptr<const lab::RunResult>&, bool isReported)> onRun{};
};

/// Makes the runs that the folder lacks, and writes its tables, also when paused or cancelled. Returns whether all are
/// there.
bool makeMissingRuns(ExperimentFolder& folder, Job& job, const Onlooker& onlooker = {},
                     const lab::Question& question = {});

// For runs that are made in other processes.

/// A self-contained description of each run that can be made now. When their lines have been added and stock has been
/// taken, there may be more.
QByteArrayList waitingOrders(const ExperimentFolder& folder);

/// Makes that run, and returns its line for the journal. Empty if it was interrupted.
QByteArray carryOutOrder(const QByteArray& order, const Interrupt& interrupt);

} // namespace lifebench
