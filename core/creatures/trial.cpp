#include "core/creatures/trial.h"

#include "core/creatures/creature_model.h"
#include "core/evolution/selection.h"

#include <cmath>

namespace lifebench::creatures {
namespace {

constexpr double earthGravity = 9.8;
constexpr double robustSettleTime = 2;

/// The body as the clock starts. Empty if it broke while settling.
std::optional<Body> startingBody(const Genome& genome, const Conditions& conditions, const TrialOptions& options) {
    constexpr double liftInWater = 1.2;
    constexpr double jitterReach = 0.001;
    Body body(genome, conditions.environment == Environment::Water ? liftInWater : 0);
    Random random(options.jitter, {});
    for (std::size_t joint = 0; options.jitter != 0 && joint < body.jointCount; ++joint) {
        body.x[joint] += random.uniform(-jitterReach, jitterReach);
        body.y[joint] += random.uniform(-jitterReach, jitterReach);
    }
    const int settlingSteps = static_cast<int>(std::round(conditions.settleTime / baseTimeStep)) * options.substeps;
    if (!advance(body, genome, conditions.physics(options.substeps), {0, settlingSteps, true})) {
        return std::nullopt;
    }
    body.vx = {};
    body.vy = {};
    return body;
}

/// The score, and how many substeps the trial that gave it had.
std::pair<Score, int> decidingTrial(const Genome& genome, const Conditions& conditions) {
    const Score usual = runTrial(genome, conditions);
    if (conditions.robust && !usual.broken) {
        const Score finer = runTrial(genome, conditions, {.substeps = 2});
        if (finer.fitness() < usual.fitness()) {
            return {finer, 2};
        }
    }
    return {usual, 1};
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

Score runTrial(const Genome& genome, const Conditions& conditions, const TrialOptions& options) {
    std::optional<Body> body = startingBody(genome, conditions, options);
    const double start = body ? body->meanX() : 0;
    if (!body || !advance(*body, genome, conditions.physics(options.substeps),
                          {0, trialSteps * options.substeps, options.passive})) {
        return {.broken = true};
    }
    return {body->meanX() - start};
}

Score score(const Genome& genome, const Conditions& conditions) {
    return decidingTrial(genome, conditions).first;
}

Recording::Recording(Genome recorded, const Conditions& under) : genome(std::move(recorded)), conditions(under) {
    const int substeps = decidingTrial(genome, conditions).second;
    const Physics physics = conditions.physics(substeps);
    const std::optional<Body> settled = startingBody(genome, conditions, {.substeps = substeps});
    Body body = settled.value_or(Body(genome, 0));
    const double start = body.meanX();
    score.broken = !settled;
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
