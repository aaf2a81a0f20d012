#include "core/formats/lab/experiment_job.h"

#include "core/lab/experiment/runner.h"

namespace lifebench {

bool makeMissingRuns(ExperimentFolder& folder, Job& job,
                     const std::function<void(const std::shared_ptr<const lab::RunResult>&)>& onFinished,
                     const lab::Question& question) {
    const std::vector<std::size_t> runs = folder.stored().missingRuns();
    lab::Batch<lab::RunResult> batch = lab::batchOf(folder.stored().experiment, runs);
    std::size_t done = 0;
    const auto keep = [&](lab::RunResult run) {
        const auto result = std::make_shared<const lab::RunResult>(std::move(run));
        folder.add(result);
        job.report(++done, runs.size());
        if (onFinished) {
            onFinished(result);
        }
    };
    const auto advance = [&](const Interrupt& interrupt) {
        const bool isWhole = batch.run(interrupt, keep);
        folder.writeTables(question);
        return isWhole;
    };
    return job.carryOut(advance);
}

} // namespace lifebench
