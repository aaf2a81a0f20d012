#include "core/base/parallel.h"
#include "core/creatures/creature_model.h"
#include "core/creatures/genome_json.h"
#include "core/creatures/trial.h"
#include "core/io/opened.h"
#include "tests/bench/creatures_baseline.h"
#include "tests/bench/ratios.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

namespace lifebench::bench {
namespace {

using Bodies = std::vector<creatures::Genome>;

const Bodies& referenceBodies() {
    static const Bodies bodies = creatures::genomesFromJson(openPreset(TEST_DATA "/creatures/random-100.json").genomes);
    return bodies;
}

const Bodies& evolvedBodies() {
    static const Bodies bodies = [] {
        Run run(Preset::of(creatures::model()));
        testing::advance(run, 100);
        return creatures::genomesFromJson(run.simulation().genomes());
    }();
    return bodies;
}

double tunedTrial(const creatures::Genome& genome) {
    return creatures::runTrial(genome, {}).distance;
}

void registerBodies(const std::string& title, const Bodies& (*bodies)()) {
    const auto scoring = [bodies](double (*trial)(const creatures::Genome&)) {
        return [bodies, trial]() -> std::function<void()> {
            const std::function<void()> work = [&all = bodies(), trial] {
                parallelFor(all.size(), 1, [&](std::size_t begin, std::size_t end) {
                    for (std::size_t index = begin; index < end; ++index) {
                        benchmark::DoNotOptimize(trial(all[index]));
                    }
                });
            };
            work(); // Wakes the threads.
            return work;
        };
    };
    measure(title + ", baseline", 1, scoring(plainTrial));
    measure(title + ", one thread", 1, scoring(tunedTrial));
    measure(title + ", two threads", 2, scoring(tunedTrial));
    compare(title + ": one thread against the baseline", title + ", baseline", title + ", one thread");
    compare(title + ": two threads against the baseline", title + ", baseline", title + ", two threads");
}

} // namespace

void registerCreatures() {
    registerBodies("creatures: 100 reference bodies", referenceBodies);
    registerBodies("creatures: 100 evolved bodies", evolvedBodies);
}

} // namespace lifebench::bench
