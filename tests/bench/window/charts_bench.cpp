#include "tests/bench/window/charts_bench.h"

#include "core/formats/own/built_ins.h"
#include "tests/support/experiments.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/figure_export.h"
#include "ui/compare/analysis/analysis.h"
#include "ui/compare/analysis/arm_colors.h"
#include "ui/compare/verdict_view.h"

#include <ctime>
#include <iostream>

namespace lifebench::bench {
namespace {

/// Of the processor, so that other programs do not count.
long millisecondsFor(const std::function<void()>& work) {
    const std::clock_t before = std::clock();
    work();
    return (std::clock() - before) * 1000 / CLOCKS_PER_SEC;
}

void measureStudy(const QStringList& factors) {
    Preset preset = builtInPreset("problems");
    preset.change(
        {{"length", 12.0}, {"population", 10.0}, {"selection", QString("tournament")}, {"diagnostics", true}});
    lab::Experiment experiment = testing::experimentVarying(preset, factors);
    experiment.repeats = 30;
    experiment.budget = 20;
    const lab::Analysis analysis({experiment, testing::resultsOf(experiment)}, {.timeToTarget = true});
    std::cout << experiment.groupCount() << " arms in each of " << experiment.panelCount()
              << " panels, in ms on the screen / as SVG:";
    lab::VerdictView verdict;
    verdict.resize(920, 600);
    std::cout << "  verdict " << millisecondsFor([&] {
        verdict.setVerdict(lab::ShownVerdict::of(analysis.verdict, lab::groupColors(analysis.findings)),
                           lab::verdictText(analysis.verdict));
        verdict.grab();
    });
    for (const lab::Analysis::Sheet& sheet : analysis.sheets) {
        if (sheet.title.isEmpty()) {
            continue;
        }
        ChartView view;
        view.resize(920, 380);
        view.grab();
        std::cout << "  " << qPrintable(sheet.key) << ' ' << millisecondsFor([&] {
            view.setFigure(analysis.figure(sheet.key));
            view.grab();
        }) << " / "
                  << millisecondsFor([&] { figureFile(analysis.figure(sheet.key), {}, "svg"); }) << std::flush;
    }
    std::cout << '\n';
}

} // namespace

void measureCharts() {
    measureStudy({"mutation_rate=0.001:0.3:0.001"});
    measureStudy({"mutation_rate=0.01:0.3:0.01", "tournament_size=1:10:1"});
    measureStudy({"tournament_size=1:10:1", "mutation_rate=0.01:0.3:0.01"});
    measureStudy({"tournament_size=2,3", "mutation_rate=0.002:0.3:0.002"});
}

} // namespace lifebench::bench
