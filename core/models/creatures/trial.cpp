#include "core/models/creatures/trial.h"

#include "core/evolution/scores.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/lockstep.h"

#include <cmath>

namespace lifebench::creatures {
namespace {

constexpr double earthGravity = 9.8;
constexpr double robustSettleTime = 2;

Body bodyAtBirth(const Trial& trial) {
    constexpr double liftInWater = 1.2;
    constexpr double jitterReach = 0.001;
    Body body(*trial.genome, trial.conditions.environment == Environment::Water ? liftInWater : 0);
    Random random(trial.options.jitter, {});
    for (std::size_t joint = 0; trial.options.jitter != 0 && joint < body.jointCount; ++joint) {
        body.x[joint] += random.uniform(-jitterReach, jitterReach);
        body.y[joint] += random.uniform(-jitterReach, jitterReach);
    }
    return body;
}

/// The bodies as the clock starts.
std::vector<Runner> settledRunners(std::span<const Trial> trials) {
    std::vector<Runner> runners;
    runners.reserve(trials.size());
    for (const Trial& trial : trials) {
        runners.push_back({bodyAtBirth(trial), trial.genome});
    }
    const Conditions& conditions = trials.front().conditions;
    const int substeps = trials.front().options.substeps;
    const int settlingSteps = static_cast<int>(std::round(conditions.settleTime / baseTimeStep)) * substeps;
    advanceTogether(runners, conditions.physics(substeps), {0, settlingSteps, true});
    for (Runner& runner : runners) {
        runner.body.vx = {};
        runner.body.vy = {};
    }
    return runners;
}

/// The score, and how many substeps the trial that gave it had.
std::pair<Score, int> decidingTrial(const Genome& genome, const Conditions& conditions) {
    const Score usual = runTrial(genome, conditions);
    const Score lesser = conditions.robust ? usual.lesser(runTrial(genome, conditions, {.substeps = 2})) : usual;
    return {lesser, lesser == usual ? 1 : 2};
}

} // namespace

Conditions Conditions::from(const Parameters& parameters) {
    const bool robust = parameters.choice("scoring") == u"robust";
    return {model().info().parameters.chosen<Environment>(parameters, "environment"), robust, parameters.real("grip"),
            std::max(parameters.real("settle_time"), robust ? robustSettleTime : 0)};
}

Changes Conditions::asChanges() const {
    return {{"environment",
             model().info().parameters.at("environment").choices.at(static_cast<std::size_t>(environment)).key},
            {"scoring", QString(robust ? "robust" : "distance")},
            {"grip", grip},
            {"settle_time", settleTime}};
}

Physics Conditions::physics(int substeps) const {
    // Of ten degrees, written out so that no maths library has a say.
    constexpr double slopeSine = 0.17364817766693033;
    constexpr double slopeCosine = 0.984807753012208;
    Physics physics{.timeStep = baseTimeStep / substeps, .gravityY = -earthGravity, .grip = grip};
    switch (environment) {
    case Environment::Flat:
        break;
    case Environment::Slope:
        physics.gravityX = -earthGravity * slopeSine;
        physics.gravityY = -earthGravity * slopeCosine;
        break;
    case Environment::Ice:
        physics.groundFactor = 0.1;
        break;
    case Environment::Moon:
        physics.gravityY = -1.62;
        break;
    case Environment::Water:
        physics.gravityY = 0;
        physics.groundFactor = 0.5;
        physics.hasDrag = true;
        break;
    }
    return physics;
}

double Score::fitness() const {
    if (broken) {
        return evolution::unfit;
    }
    return distance;
}

std::vector<Score> runTogether(std::span<const Trial> trials) {
    std::vector<Runner> runners = settledRunners(trials);
    const std::vector<Runner> atStart = runners;
    const TrialOptions& options = trials.front().options;
    std::vector<GaitWatcher> watchers;
    for (std::size_t index = 0; options.watched && index < runners.size(); ++index) {
        watchers.emplace_back(runners[index].body);
    }
    static_assert(trialSteps % GaitWatcher::looks == 0);
    const int steps = trialSteps * options.substeps;
    const int stride = options.watched ? steps / GaitWatcher::looks : steps;
    for (int step = 0; step < steps; step += stride) {
        advanceTogether(runners, trials.front().conditions.physics(options.substeps),
                        {step, step + stride, options.passive});
        for (std::size_t index = 0; index < watchers.size(); ++index) {
            watchers[index].look(runners[index].body);
        }
    }
    std::vector<Score> scores(runners.size(), {.broken = true});
    for (std::size_t index = 0; index < runners.size(); ++index) {
        if (runners[index].sound) {
            scores[index] = {runners[index].body.meanX() - atStart[index].body.meanX(), false,
                             options.watched ? std::optional(watchers[index].gait()) : std::nullopt};
        }
    }
    return scores;
}

Score runTrial(const Genome& genome, const Conditions& conditions, const TrialOptions& options) {
    return runTogether(std::array{Trial{&genome, conditions, options}}).front();
}

Score score(const Genome& genome, const Conditions& conditions) {
    return decidingTrial(genome, conditions).first;
}

Recording::Recording(Genome recorded, const Conditions& under) : genome(std::move(recorded)), conditions(under) {
    const int substeps = decidingTrial(genome, conditions).second;
    const Physics physics = conditions.physics(substeps);
    const Runner settled = settledRunners(std::array{Trial{&genome, conditions, {.substeps = substeps}}}).front();
    Body body = settled.sound ? settled.body : Body(genome, 0);
    const double start = body.meanX();
    score.broken = !settled.sound;
    for (int step = 0; step <= trialSteps && (step == 0 || !score.broken); ++step) {
        Pose pose{body.x, body.y, phaseAt(step, baseTimeStep, genome.period), body.meanX() - start};
        for (double& x : pose.x) {
            x -= start;
        }
        poses.push_back(pose);
        score.broken = score.broken ||
                       (step < trialSteps && !advance(body, genome, physics, {step * substeps, (step + 1) * substeps}));
    }
    poses.back().distance = score.broken ? 0 : poses.back().distance;
    score.distance = poses.back().distance;
}

const Recording::Pose& Recording::poseAt(double seconds) const {
    return poses[std::min(static_cast<std::size_t>(std::round(std::max(seconds, 0.0) / baseTimeStep)),
                          poses.size() - 1)];
}

} // namespace lifebench::creatures
