#include "core/models/floys/floy_model.h"
#include "tests/bench/ratios.h"
#include "tests/support/scenes.h"

namespace lifebench::bench {
namespace {

/// Forty steps with four samples of the metrics, at the density of the default flock.
std::function<void()> flockSteps(const QString& variant, int count) {
    const double growth = std::sqrt(count / 15.0);
    Preset preset = testing::presetWith(floys::model(), {"variant=" + variant});
    preset.change({{"count", static_cast<double>(count)}, {"width", 500 * growth}, {"height", 250 * growth}});
    const auto run = std::make_shared<Run>(preset);
    return [run] { testing::advance(*run, 40); };
}

} // namespace

void registerFloys() {
    for (const QString variant : {"original", "article"}) {
        const std::string title = "floys, " + variant.toStdString();
        measure(title + ": 40 steps of 10,000", 1, [variant] { return flockSteps(variant, 10'000); });
        measure(title + ": 40 steps of 100,000", 1, [variant] { return flockSteps(variant, 100'000); });
        compare(title + ": the cost of ten times as many", title + ": 40 steps of 100,000",
                title + ": 40 steps of 10,000");
    }
}

} // namespace lifebench::bench
