#include "ui/compare/analysis/champion_figures.h"

#include "core/lab/experiment/arm_names.h"
#include "ui/charts/figure/extent.h"
#include "ui/compare/analysis/panels.h"
#include "ui/evolution/front_figure.h"

#include <QCoreApplication>

namespace lifebench::lab {
namespace {

class ChampionFigures {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::ChampionFigures)
};

} // namespace

Figure testFigure(const Findings& findings) {
    const Experiment& experiment = *findings.study.experiment;
    const MetricSpec home = experiment.metricSpec(experiment.presetOf(0).mainMetric());
    const Chart model{
        .key = {},
        .title = {},
        .unit = home.unit.text(),
        .xTitle = titleWithUnit(ChampionFigures::tr("At home"), home.unit),
        .series = {},
        .yTitle = ChampionFigures::tr("On unseen ground"),
        .caption =
            ChampionFigures::tr(
                "Each dot is a run's champion, by “%1” where it was bred and by the median of its tests. On the line, it lost nothing.")
                .arg(metricTitle(home)),
        .xScale = scaleOf(home),
        .yScale = scaleOf(home)};
    Figure figure =
        panelFigure(findings, model, [&](Chart& chart, std::size_t arm, const QString& name, const QColor& color) {
            Cloud& cloud = chart.clouds.emplace_back(Cloud{color, 3, {}, name});
            for (const RunResult* run : findings.arms[arm].runs) {
                const QPointF at(run->finalValue(home.key), run->finalValue(testMetric));
                if (findings.layout.ownArms[arm] && std::isfinite(at.x() + at.y())) {
                    const QString scores = ChampionFigures::tr("%1 at home, %2 in the tests")
                                               .arg(valueWithUnit(at.x(), home), valueWithUnit(at.y(), home));
                    cloud.dots << Dot{at, static_cast<qint64>(run->run),
                                      ChampionFigures::tr("%1, repeat %2: %3\nClick to open this run.")
                                          .arg(name, QString::number(experiment.repeatOf(run->run)), scores)};
                }
            }
        });
    for (Chart& chart : figure.charts) {
        if (const std::optional<Range> span = charts::xExtentOf(chart).finite) {
            // The line sets the axis, so it reaches a little further than the dots.
            const double margin = home.logarithmic ? 0 : (span->high - span->low) / 30;
            const double low = span->low - margin;
            const double high = span->high + margin;
            chart.series << Series{{}, Qt::gray, {{low, low}, {high, high}}};
        }
    }
    return figure;
}

Figure frontsFigure(const Findings& findings) {
    const Chart model{
        .key = {},
        .title = {},
        .unit = {},
        .xTitle = {},
        .series = {},
        .caption =
            ChampionFigures::tr(
                "Half of %1 reach each point of an arm's line in both of the first two objectives. Bands span the quartiles.")
                .arg(runsOfEachArm(findings))};
    return panelFigure(findings, model, [&](Chart& chart, std::size_t arm, const QString& name, const QColor& color) {
        const std::vector<BandPoint> surface = findings.arms[arm].attainment();
        Series& series = chart.series.emplace_back(Series{name, color, {}});
        if (surface.empty()) {
            return;
        }
        const QStringList& objectives = findings.arms[arm].runs.front()->front.columns;
        const ObjectiveAxis across(objectives.value(0), 0);
        const ObjectiveAxis up(objectives.value(1), 1);
        chart.xTitle = across.title;
        chart.yTitle = up.title;
        for (std::size_t index = 0; index < surface.size(); ++index) {
            const Quartiles& y = surface[index].y;
            const double lower = std::isfinite(y.lower) ? y.lower : y.median;
            // What is reached at a point is reached all the way back to the one before.
            for (const double x : {surface[index == 0 ? 0 : index - 1].x, surface[index].x}) {
                addBandPoint(series, across.isCost ? -x : x,
                             up.isCost ? Quartiles{-y.upper, -y.median, -lower} : Quartiles{lower, y.median, y.upper});
            }
        }
        if (across.isCost) {
            std::ranges::reverse(series.points);
            std::ranges::reverse(series.band);
        }
    });
}

} // namespace lifebench::lab
