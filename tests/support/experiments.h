#pragma once

#include "core/lab/verdict/stock.h"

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

/// Takes a study through all its stages in memory. `make` gives the results of the runs that are waiting.
inline lab::Study carriedOut(lab::Experiment design, const std::function<lab::Results(const lab::Errand&)>& make = {}) {
    design.fillInMetrics();
    design.check();
    lab::Study study{design};
    lab::RunPool pool;
    for (lab::takeStock(study, pool); lab::tallyOf(study).toGo > 0; lab::takeStock(study, pool)) {
        for (const lab::Errand& errand : lab::errandsOf(study)) {
            lab::Results results = make ? make(errand) : lab::Results(errand.experiment.runCount());
            lab::batchOf(errand.experiment, make ? std::vector<std::size_t>() : errand.runs)
                .run({}, [&](const lab::RunResult& result) {
                    results[result.run] = std::make_shared<const lab::RunResult>(result);
                });
            pool.add(errand.experiment, results);
        }
    }
    return study;
}

} // namespace lifebench::testing
