#include "core/models/creatures/trial/recording.h"

#include <cmath>

namespace lifebench::creatures {

Recording::Recording(Genome recorded, Conditions under) : genome(std::move(recorded)), conditions(std::move(under)) {
    record(1);
    if (conditions.takesTwoTrials() && runTrial(genome, conditions, {.substeps = 2}).fitness() < score.fitness()) {
        record(2);
    }
}

void Recording::record(int substeps) {
    poses.clear();
    double start = 0;
    const auto takePose = [&](std::span<const Runner> runners) {
        const Runner& runner = runners.front();
        if (!runner.sound && !poses.empty()) {
            return;
        }
        const Body body = runner.sound ? runner.body : Body(genome, 0);
        start = poses.empty() ? body.meanX() : start;
        const double cycles = static_cast<double>(poses.size()) * baseTimeStep / genome.period;
        Pose pose{body.x, body.y, cycles - std::floor(cycles), body.meanX() - start};
        // On level ground, the metre marks count from where it came to rest.
        for (double& x : pose.x) {
            x -= conditions.ground.terrain() == nullptr ? start : 0;
        }
        poses.push_back(pose);
    };
    score = runTogether(std::array{Trial{&genome, conditions, {.substeps = substeps, .watched = true}}}, trialSteps,
                        takePose)
                .front();
    poses.back().distance = score.distance;
}

const Recording::Pose& Recording::poseAt(double seconds) const {
    return poses[std::min(static_cast<std::size_t>(std::round(std::max(seconds, 0.0) / baseTimeStep)),
                          poses.size() - 1)];
}

bool Recording::touchesGround(const Pose& pose, std::size_t joint) const {
    const Terrain* terrain = conditions.ground.terrain();
    return pose.y[joint] <= (terrain != nullptr ? terrain->restingHeight(pose.x[joint]) : jointRadius) + touchingGap;
}

} // namespace lifebench::creatures
