#pragma once

#include "core/lab/experiment/runner.h"

namespace lifebench::testing {

/// Two repeats of 15 steps, with factors as `--vary` takes them.
inline lab::Experiment experimentVarying(const Preset& preset, const QStringList& factors) {
    lab::Experiment experiment{
        .preset = preset, .factors = {}, .repeats = 2, .budget = 15, .metric = preset.mainMetric()};
    for (const QString& text : factors) {
        experiment.factors.push_back(lab::factorFromText(preset.model->info().parameters, text));
    }
    experiment.check();
    return experiment;
}

/// Makes every run.
inline lab::Results resultsOf(const lab::Experiment& experiment) {
    lab::Results results(experiment.runCount());
    lab::batchOf(experiment, lab::missingRuns(results)).run({}, [&](const lab::RunResult& result) {
        results[result.run] = std::make_shared<const lab::RunResult>(result);
    });
    return results;
}

} // namespace lifebench::testing
