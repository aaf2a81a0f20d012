#pragma once

#include "core/formats/lab/experiment_folder.h"
#include "core/run/job.h"

namespace lifebench {

/// Makes the runs that the folder lacks, and writes its tables, also when paused or cancelled. Returns whether all are
/// there. `onFinished` is called on any thread, but one call at a time.
bool makeMissingRuns(ExperimentFolder& folder, Job& job,
                     const std::function<void(const std::shared_ptr<const lab::RunResult>&)>& onFinished = {},
                     const lab::Question& question = {});

} // namespace lifebench
