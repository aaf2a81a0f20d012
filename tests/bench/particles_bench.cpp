#include "core/particles/population.h"
#include "tests/bench/particles_baseline.h"
#include "tests/bench/ratios.h"
#include "tests/support/scenes.h"

namespace lifebench::bench {
namespace {

constexpr int sceneCount = 100'000;
constexpr int timedSteps = 10;

/// One untimed step comes first on both sides, to allocate memory and wake the threads.
std::function<void()> baseline() {
    const Preset scene = testing::uniformScene(sceneCount);
    auto world = std::make_shared<PlainParticles>(particles::Settings(scene.parameters),
                                                  particles::startingPopulation(scene.parameters, scene.seed));
    world->step();
    return [world] {
        for (int step = 0; step < timedSteps; ++step) {
            world->step();
        }
    };
}

std::function<void()> tuned() {
    const Preset scene = testing::uniformScene(sceneCount);
    const std::shared_ptr<Simulation> world = scene.model->start(scene.parameters, scene.seed);
    world->advance(0, {});
    return [world] {
        for (int step = 1; step <= timedSteps; ++step) {
            world->advance(step, {});
        }
    };
}

} // namespace

void registerParticles() {
    const std::string plain = "particles: 10 steps of 100,000, baseline";
    const std::string one = "particles: 10 steps of 100,000, one thread";
    const std::string two = "particles: 10 steps of 100,000, two threads";
    measure(plain, 1, baseline);
    measure(one, 1, tuned);
    measure(two, 2, tuned);
    compare("particles: one thread against the baseline", plain, one);
    compare("particles: two threads against one", one, two);
}

} // namespace lifebench::bench
