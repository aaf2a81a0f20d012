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

/// Gives `take` the formula's value for each body that did not break.
void applyFormula(const QString& formula, std::span<Score> scores, std::span<const Trial> trials,
                  void (*take)(Score&, double)) {
    const Goal goal(formula);
    for (std::size_t index = 0; index < scores.size(); ++index) {
        if (Score& own = scores[index]; own.gait) {
            take(own, goal.fitnessOf(*trials[index].genome, own.distance, *own.gait));
        }
    }
}

void applyFormulas(const Conditions& conditions, std::span<Score> scores, std::span<const Trial> trials) {
    if (!conditions.formula.isEmpty()) {
        applyFormula(conditions.formula, scores, trials, [](Score& own, double value) { own.byFormula = value; });
    }
    for (const QString& objective : conditions.objectives) {
        applyFormula(objective, scores, trials, [](Score& own, double value) { own.objectives.push_back(value); });
    }
}

} // namespace

Score Score::meanOf(std::span<const Score> scores) {
    if (std::ranges::any_of(scores, &Score::broken)) {
        return {.broken = true};
    }
    Score mean = scores.front();
    const auto average = [&](double& result, const auto& of) {
        result = 0;
        for (const Score& each : scores) {
            result += of(each) / static_cast<double>(scores.size());
        }
    };
    average(mean.distance, [](const Score& each) { return each.distance; });
    if (mean.byFormula) {
        average(*mean.byFormula, [](const Score& each) { return *each.byFormula; });
    }
    for (std::size_t index = 0; index < mean.objectives.size(); ++index) {
        average(mean.objectives[index], [&](const Score& each) { return each.objectives[index]; });
    }
    if (mean.gait) {
        for (std::size_t third = 0; third < mean.gait->thirds.size(); ++third) {
            average(mean.gait->thirds[third], [&](const Score& each) { return each.gait->thirds[third]; });
        }
        for (double TrialTotals::*total : {&TrialTotals::work, &TrialTotals::airTime, &TrialTotals::peak}) {
            average(mean.gait->tally.*total, [&](const Score& each) { return each.gait->tally.*total; });
        }
        average(mean.gait->height, [](const Score& each) { return each.gait->height; });
        // Turns either way count, so they must not cancel.
        average(mean.gait->turns,
                [&](const Score& each) { return std::copysign(each.gait->turns, scores.front().gait->turns); });
    }
    return mean;
}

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
    const bool watches = options.watched || !conditions.formula.isEmpty() || !conditions.objectives.isEmpty();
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
    applyFormulas(conditions, scores, trials);
    return scores;
}

Score runTrial(const Genome& genome, const Conditions& conditions, const TrialOptions& options) {
    return runTogether(std::array{Trial{&genome, conditions, options}}).front();
}

std::vector<Score> meansOverCourses(const Conditions& conditions,
                                    const std::function<std::vector<Score>(const Conditions&)>& scoresOn) {
    const std::vector<Ground> courses = conditions.ground.courses();
    if (courses.size() == 1) {
        return scoresOn(conditions);
    }
    std::vector<std::vector<Score>> byPlace;
    for (Conditions there = conditions; const Ground& course : courses) {
        there.ground = course;
        const std::vector<Score> scores = scoresOn(there);
        if (scores.empty()) {
            return {};
        }
        byPlace.resize(scores.size());
        for (std::size_t place = 0; place < scores.size(); ++place) {
            byPlace[place].push_back(scores[place]);
        }
    }
    std::vector<Score> means(byPlace.size());
    std::ranges::transform(byPlace, means.begin(), Score::meanOf);
    return means;
}

Score score(const Genome& genome, const Conditions& conditions) {
    const auto scoreOn = [&](const Conditions& course) {
        const Score usual = runTrial(genome, course);
        return std::vector{course.takesTwoTrials() ? usual.lesser(runTrial(genome, course, {.substeps = 2})) : usual};
    };
    return meansOverCourses(conditions, scoreOn).front();
}

} // namespace lifebench::creatures
