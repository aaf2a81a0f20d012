#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/ecosystem/hand.h"
#include "tests/bench/ratios.h"
#include "tests/support/scenes.h"

namespace lifebench::bench {
namespace {

Preset worldOfArea(int area, double founders) {
    return Preset::of(ecosystem::model(), {{"founders", founders},
                                           {"width", std::round(1600 * std::sqrt(area))},
                                           {"height", std::round(900 * std::sqrt(area))}});
}

/// Once the founders' first boom and bust are over.
Run evolved(int area) {
    Run run(worldOfArea(area, 150 * area));
    testing::advance(run, 4000);
    return run;
}

/// With the default world's organisms at their usual density. Worlds that evolve apart differ in more than their area.
Run stocked(int area) {
    const Run home = evolved(1);
    Run run(worldOfArea(area, 0), {ecosystem::deeds::release(ecosystem::worldOf(home.simulation()).genomes(), area)});
    testing::advance(run, 1500);
    return run;
}

/// With their samples.
std::function<std::function<void()>()> thousandSteps(Run (*make)(int area), int area) {
    return [make, area, start = std::make_shared<std::optional<RunRecord>>()] {
        if (!*start) {
            *start = make(area).record();
        }
        return std::function([run = std::make_shared<Run>(**start)] { testing::advance(*run, 1000); });
    };
}

void compareAreas(const std::string& kind, Run (*make)(int area)) {
    const std::string usual = "ecosystem: 1,000 steps of the default area, " + kind;
    const std::string large = "ecosystem: 1,000 steps of ten times the area, " + kind;
    measure(usual, 1, thousandSteps(make, 1));
    measure(large, 1, thousandSteps(make, 10));
    compare("ecosystem: the cost of ten times the area, " + kind, large, usual);
}

} // namespace

void registerEcosystem() {
    compareAreas("with the same organisms", stocked);
    compareAreas("evolved from its own founders", evolved);
}

} // namespace lifebench::bench
