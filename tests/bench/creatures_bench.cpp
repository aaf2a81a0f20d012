#include "core/formats/open.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/trial/batch.h"
#include "core/run/evolving.h"
#include "tests/bench/creatures_baseline.h"
#include "tests/bench/ratios.h"
#include "tests/support/experiments.h"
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
        Run run(Preset::of(creatures::model(), {{"physics", QString("original")}}));
        testing::advance(run, 100);
        return creatures::genomesFromJson(genomesOf(run.simulation()));
    }();
    return bodies;
}

void scorePlainly(const Bodies& bodies) {
    for (const creatures::Genome& genome : bodies) {
        benchmark::DoNotOptimize(plainTrial(genome));
    }
}

void scoreTuned(const Bodies& bodies) {
    benchmark::DoNotOptimize(creatures::scoreAll(bodies, {}));
}

void registerBodies(const std::string& title, const Bodies& (*bodies)()) {
    const auto scoring = [bodies](void (*score)(const Bodies&)) {
        return [bodies, score]() -> std::function<void()> {
            score(bodies()); // Wakes the threads.
            return [bodies, score] { score(bodies()); };
        };
    };
    measure(title + ", baseline", 1, scoring(scorePlainly));
    measure(title + ", one thread", 1, scoring(scoreTuned));
    measure(title + ", two threads", 2, scoring(scoreTuned));
    compare(title + ": one thread against the baseline", title + ", baseline", title + ", one thread");
    compare(title + ": two threads against the baseline", title + ", baseline", title + ", two threads");
}

/// Two repeats of Compare's opening study, with its audit.
void registerOpeningStudy() {
    const std::string title = "creatures: the opening comparison";
    for (const std::string setting : {"physics=original", "arithmetic=single", "arithmetic=double"}) {
        measure((title + ", ").append(setting), 2, [setting]() -> std::function<void()> {
            lab::Experiment study = openPreset(":/experiments/creatures.json").experiment.value();
            study.preset.change(
                {changeFromText(study.preset.model->info().parameters, QString::fromStdString(setting))});
            study.repeats = 2;
            return [study] { benchmark::DoNotOptimize(testing::resultsOf(study)); };
        });
    }
    compare(title + ": the time under strict physics over that under the original", title + ", arithmetic=single",
            title + ", physics=original");
    compare(title + ": the speed of single precision against double", title + ", arithmetic=double",
            title + ", arithmetic=single");
}

} // namespace

void registerCreatures() {
    registerOpeningStudy();
    registerBodies("creatures: 100 reference bodies", referenceBodies);
    registerBodies("creatures: 100 evolved bodies", evolvedBodies);
}

} // namespace lifebench::bench
