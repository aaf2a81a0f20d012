#include "core/models/ecosystem/ecosystem_model.h"
#include "tests/bench/ratios.h"
#include "tests/support/scenes.h"

namespace lifebench::bench {
namespace {

/// A thousand steps with their samples, once the founders' first boom is over.
std::function<std::function<void()>()> ecosystemSteps(double area) {
    return [area, settled = std::make_shared<std::optional<RunRecord>>()] {
        if (!*settled) {
            Run run(Preset::of(ecosystem::model(), {{"founders", 150 * area},
                                                    {"width", std::round(1600 * std::sqrt(area))},
                                                    {"height", std::round(900 * std::sqrt(area))}}));
            testing::advance(run, 2000);
            *settled = run.record();
        }
        return std::function([run = std::make_shared<Run>(**settled)] { testing::advance(*run, 1000); });
    };
}

} // namespace

void registerEcosystem() {
    const std::string usual = "ecosystem: 1,000 steps of the default world";
    const std::string large = "ecosystem: 1,000 steps of ten times the area";
    measure(usual, 1, ecosystemSteps(1));
    measure(large, 1, ecosystemSteps(10));
    compare("ecosystem: the cost of ten times the area", large, usual);
}

} // namespace lifebench::bench
