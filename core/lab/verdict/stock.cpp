#include "core/lab/verdict/stock.h"

#include "core/lab/experiment/plan.h"
#include "core/lab/experiment/reuse.h"
#include "core/lab/verdict/verdict.h"

namespace lifebench::lab {
namespace {

Results shareOf(const Experiment& experiment, const RunPool& pool, const Shard& shard) {
    Results results = pool.resultsOf(experiment);
    for (std::size_t run = 0; run < results.size(); ++run) {
        results[run] = shard.holds(experiment, run) ? results[run] : nullptr;
    }
    return results;
}

void advanceRaces(Study& study, const RunPool& pool, const Shard& shard) {
    Experiment& experiment = *study.experiment;
    const Experiment design = experiment.design();
    study.tuning.races.resize(experiment.armCount());
    experiment.tuned.resize(experiment.armCount());
    for (std::size_t arm = 0; arm < experiment.armCount(); ++arm) {
        std::shared_ptr<const Race>& race = study.tuning.races[arm];
        if (shard.tunes(experiment, arm) && !(race && race->winner())) {
            Race next = race ? *race : Race(design, arm);
            next.takeStock(pool);
            race = std::make_shared<const Race>(std::move(next));
        }
        if (race && race->winner()) {
            experiment.tuned[arm] = race->candidates()[*race->winner()].settings;
        }
    }
}

bool isSettled(const Study& study) {
    const Verdict verdict = rankedTablesOf(Findings(Study{study.experiment, study.results, {}, study.looks},
                                                    {.metric = study.experiment->steeringMetric}));
    return std::ranges::all_of(verdict.panels,
                               [](const PanelVerdict& panel) { return panel.differ && panel.winners().size() == 1; });
}

/// A study that has been judged goes on from that size, and does not fall back on fewer runs.
std::vector<int> stagesAfter(const Experiment& experiment, const Looks& looks) {
    const std::size_t judged = looks.empty() ? 0 : std::ranges::max(looks);
    const int repeats = std::min(static_cast<int>(judged / experiment.armCount()), experiment.mostRepeats());
    std::vector<int> stages = stagesOf(experiment);
    std::erase_if(stages, [&](int stage) { return stage <= repeats; });
    if (stages.empty() || (judged > 0 && judged % experiment.armCount() == 0)) {
        stages.insert(stages.begin(), repeats);
    }
    return stages;
}

/// Whether the arm may need untuned runs of its own. Those of one that tuning left as it was are its reported runs.
bool mayChange(const Experiment& experiment, std::size_t arm) {
    return experiment.tuning.runs > 0 && !(experiment.isReady(arm) && experiment.tuned[arm]->empty());
}

} // namespace

std::vector<int> stagesOf(const Experiment& experiment) {
    // Each look lowers the level of all later ones, so there are few, and the first has runs enough to be worth it.
    constexpr int fewest = 8;
    std::vector<int> stages;
    for (int repeats = std::max(fewest, neededRepeats(experiment) + 2);
         experiment.repeatLimit && repeats + repeats / 4 <= *experiment.repeatLimit; repeats += repeats / 2) {
        stages.push_back(repeats);
    }
    stages.push_back(experiment.mostRepeats());
    return stages;
}

void takeStock(Study& study, const RunPool& pool, const Shard& shard) {
    Experiment& experiment = *study.experiment;
    if (experiment.tuning.runs > 0) {
        advanceRaces(study, pool, shard);
    }
    for (const int repeats :
         experiment.repeatLimit ? stagesAfter(experiment, study.looks) : std::vector{experiment.repeats}) {
        experiment.repeats = repeats;
        study.results = shareOf(experiment, pool, shard);
        if (repeats == experiment.mostRepeats() || !study.isComplete() || isSettled(study)) {
            break;
        }
        study.looks = study.looksTaken();
    }
    if (experiment.tuning.runs > 0) {
        study.tuning.untuned = shareOf(experiment.untuned(), pool, shard);
    }
}

std::vector<Stage> stagesIn(const Study& study) {
    std::vector<Stage> stages;
    for (const std::shared_ptr<const Race>& race : study.tuning.races) {
        if (race) {
            std::ranges::copy(race->stages(), std::back_inserter(stages));
        }
    }
    stages.push_back({*study.experiment, study.results});
    if (!study.tuning.untuned.empty()) {
        stages.push_back({study.experiment->untuned(), study.tuning.untuned});
    }
    return stages;
}

std::vector<Errand> errandsOf(const Study& study, const Shard& shard) {
    std::vector<Errand> errands;
    for (const std::shared_ptr<const Race>& race : study.tuning.races) {
        if (race && !race->winner()) {
            errands.push_back({race->stages().back().experiment, missingRuns(race->stages().back().results), false});
        }
    }
    if (!errands.empty()) {
        return errands;
    }
    const Experiment& experiment = *study.experiment;
    errands = {{experiment, missingRuns(study.results)},
               {experiment.untuned(), missingRuns(study.tuning.untuned), false}};
    for (Errand& errand : errands) {
        std::erase_if(errand.runs, [&](std::size_t run) {
            return !shard.holds(experiment, run) ||
                   !(errand.isReported || mayChange(experiment, experiment.armOf(run)));
        });
    }
    std::erase_if(errands, [](const Errand& errand) { return errand.runs.empty(); });
    return errands;
}

Tally tallyOf(const Study& study, const Shard& shard) {
    const Experiment& experiment = *study.experiment;
    const std::vector<std::shared_ptr<const Race>>& races = study.tuning.races;
    Tally tally;
    for (std::size_t arm = 0; arm < experiment.armCount() && experiment.tuning.runs > 0; ++arm) {
        if (arm < races.size() && races[arm]) {
            tally.made += races[arm]->runsMade();
            tally.toGo += races[arm]->runsInAll() - races[arm]->runsMade();
        } else if (shard.tunes(experiment, arm)) {
            tally.toGo += static_cast<std::size_t>(experiment.tuning.runs);
        }
    }
    const auto count = [&](const Results& results, std::size_t run) {
        ++(run < results.size() && results[run] ? tally.made : tally.toGo);
    };
    const auto repeats = static_cast<std::size_t>(study.isComplete() ? experiment.repeats : experiment.mostRepeats());
    for (std::size_t run = 0; run < repeats * experiment.armCount(); ++run) {
        if (shard.holds(experiment, run)) {
            count(study.results, run);
            if (mayChange(experiment, experiment.armOf(run))) {
                count(study.tuning.untuned, run);
            }
        }
    }
    return tally;
}

Study carriedOver(const Study& from, const Experiment& planned) {
    Study next{planned.design()};
    Experiment& experiment = *next.experiment;
    RunPool pool;
    if (tallyOf(from).made > 0) {
        pool.add(*from.experiment, from.results);
        pool.add(from.experiment->untuned(), from.tuning.untuned);
    }
    if (planned.tuning.runs > 0) {
        next.tuning.races.resize(planned.armCount());
        experiment.tuned.resize(planned.armCount());
        const auto kept = from.tuning.races.empty() ? std::vector<std::optional<std::size_t>>(planned.armCount())
                                                    : armsIn(planned, *from.experiment);
        for (std::size_t arm = 0; arm < kept.size(); ++arm) {
            if (kept[arm]) {
                next.tuning.races[arm] = from.tuning.races[*kept[arm]];
                experiment.tuned[arm] = from.experiment->tuned[*kept[arm]];
            }
        }
    }
    if (planned.repeatLimit && planned.repeatLimit == from.experiment->repeatLimit &&
        planned.steeringMetric == from.experiment->steeringMetric &&
        planned.armCount() == from.experiment->armCount() && extends(planned, *from.experiment)) {
        experiment.repeats = from.experiment->repeats;
    }
    next.results = pool.resultsOf(experiment);
    next.tuning.untuned = planned.tuning.runs > 0 ? pool.resultsOf(experiment.untuned()) : Results();
    if (finishedCount(next.results) > 0) { // Runs that have been judged before stay so in any folder.
        next.looks = from.looksTaken();
    }
    return next;
}

} // namespace lifebench::lab
