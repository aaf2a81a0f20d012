#include "core/models/creatures/trial/trial.h"

#include "core/evolution/evaluation.h"
#include "core/models/creatures/trial/goal.h"
#include "core/support/random.h"

#include <cmath>

namespace lifebench::creatures {
namespace {

Body bodyAtBirth(const Trial& trial) {
    constexpr double jitterReach = 0.001;
    const double lift = trial.conditions.environment == Environment::Water ? 1.2 : 0;
    Body body(*trial.genome, lift);
    if (const Terrain* terrain = trial.conditions.ground.terrain()) {
        body = Body(*trial.genome, 2 * lift + terrain->liftFor(body, *trial.genome));
    }
    Random random(trial.options.jitter, {});
    for (std::size_t joint = 0; trial.options.jitter != 0 && joint < body.jointCount; ++joint) {
        body.x[joint] += random.uniform(-jitterReach, jitterReach);
        body.y[joint] += random.uniform(-jitterReach, jitterReach);
    }
    return body;
}

void applyFormula(std::span<Score> scores, std::span<const Trial> trials) {
    const Goal goal(trials.front().conditions.formula);
    for (std::size_t index = 0; index < scores.size(); ++index) {
        if (Score& own = scores[index]; own.gait) {
            own.byFormula = goal.fitnessOf(*trials[index].genome, own.distance, *own.gait);
        }
    }
}

} // namespace

double Score::fitness() const {
    if (broken) {
        return evolution::unfit;
    }
    return byFormula.value_or(distance);
}

double Score::value() const {
    return byFormula == evolution::unfit ? std::nan("") : byFormula.value_or(distance);
}

std::vector<Score> runTogether(std::span<const Trial> trials, int looks,
                               const std::function<void(std::span<const Runner>)>& onLook) {
    const Conditions& conditions = trials.front().conditions;
    const TrialOptions& options = trials.front().options;
    const bool watches = options.watched || !conditions.formula.isEmpty();
    std::vector<Runner> runners;
    runners.reserve(trials.size());
    for (const Trial& trial : trials) {
        runners.push_back({bodyAtBirth(trial), trial.genome});
    }
    Physics physics = conditions.physics(options.substeps);
    physics.keepsTally = watches;
    const std::unique_ptr<SimdBatch> batch = SimdBatch::of(runners, physics);
    batch->advance({0, static_cast<int>(std::round(conditions.settleTime / baseTimeStep)) * options.substeps, true});
    batch->halt();
    batch->report(runners);

    const std::vector<Runner> atStart = runners;
    std::vector<GaitWatcher> watchers;
    for (std::size_t index = 0; watches && index < runners.size(); ++index) {
        watchers.emplace_back(runners[index].body);
    }
    const int parts = watches || onLook ? looks : 1;
    const int stride = trialSteps * options.substeps / parts;
    for (int part = 0; part <= parts; ++part) {
        if (part > 0) {
            batch->advance({(part - 1) * stride, part * stride, options.passive});
            batch->report(runners);
        }
        const bool isForGait = part > 0 && part * GaitWatcher::looks % parts == 0;
        for (std::size_t index = 0; isForGait && index < watchers.size(); ++index) {
            watchers[index].look(runners[index].body);
        }
        if (onLook) {
            onLook(runners);
        }
    }

    std::vector<Score> scores(runners.size(), {.broken = true});
    for (std::size_t index = 0; index < runners.size(); ++index) {
        if (runners[index].sound) {
            scores[index] = {.distance = runners[index].body.meanX() - atStart[index].body.meanX(),
                             .gait = watches ? std::optional(watchers[index].gait()) : std::nullopt};
        }
    }
    if (!conditions.formula.isEmpty()) {
        applyFormula(scores, trials);
    }
    return scores;
}

Score runTrial(const Genome& genome, const Conditions& conditions, const TrialOptions& options) {
    return runTogether(std::array{Trial{&genome, conditions, options}}).front();
}

Score score(const Genome& genome, const Conditions& conditions) {
    const Score usual = runTrial(genome, conditions);
    return conditions.takesTwoTrials() ? usual.lesser(runTrial(genome, conditions, {.substeps = 2})) : usual;
}

} // namespace lifebench::creatures
