#include "core/formats/lab/outside/observation_table.h"
#include "core/formats/lab/reports/analysis_files.h"
#include "tests/bench/ratios.h"

namespace lifebench::bench {
namespace {

/// All that `stats` does with the text of a table in 20 groups.
std::function<void()> testsOfTable(int rows, bool paired) {
    constexpr int groups = 20;
    Random random(1, {});
    QString text = "group,pair,value\n";
    for (int row = 0; row < rows; ++row) {
        text += QStringLiteral("g%1,%2,%3\n").arg(row % groups).arg(row / groups).arg(random.normal());
    }
    return [text, paired] {
        QStringList notices;
        const std::vector<lab::Observation> observations =
            outsideTableFromText(text, {"group", "value", paired ? "pair" : ""}, notices).runs;
        testsCsv(lab::compareGroups(lab::groupObservations(observations, paired)));
    };
}

} // namespace

void registerStatistics() {
    for (const bool paired : {false, true}) {
        const std::string title = paired ? "stats, paired" : "stats, unpaired";
        measure(title + ": 100,000 rows", 0, [paired] { return testsOfTable(100'000, paired); });
        measure(title + ": 1,000,000 rows", 0, [paired] { return testsOfTable(1'000'000, paired); });
        compare(title + ": the cost of ten times as many rows", title + ": 1,000,000 rows", title + ": 100,000 rows");
    }
}

} // namespace lifebench::bench
