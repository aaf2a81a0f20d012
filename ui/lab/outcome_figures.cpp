#include "ui/lab/outcome_figures.h"

#include "core/lab/arm_names.h"
#include "ui/lab/panels.h"

#include <cmath>
#include <map>

namespace lifebench::lab {
namespace {

class OutcomeFigures {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::OutcomeFigures)
};

/// An empty chart with the outcome on its y axis. Its caption also says what a time is the time to.
Chart outcomeChart(const Findings& findings, const QString& xTitle, const QString& caption) {
    const Question& question = findings.question;
    QStringList said{caption};
    if (question.timeToTarget) {
        said << (question.target
                     ? OutcomeFigures::tr("The target is %1: %2.")
                           .arg(metricTitle(findings.metric), valueWithUnit(*question.target, findings.metric))
                     : OutcomeFigures::tr("The target is the optimum."));
    }
    if (std::any_of(findings.arms.begin(), findings.arms.end(), [](const ArmSummary& arm) {
            return std::any_of(arm.finals.begin(), arm.finals.end(), [](double value) { return std::isinf(value); });
        })) {
        said << OutcomeFigures::tr("Runs that never got there count as ∞.");
    }
    return {.key = {},
            .title = {},
            .unit = findings.compared.unit.text(),
            .xTitle = xTitle,
            .series = {},
            .yTitle = metricTitle(findings.compared),
            .caption = said.join(u' ')};
}

/// Each measured run of an arm, at the x that `place` gives it.
QList<Dot> dotsOfRuns(const Findings& findings, std::size_t arm, const std::function<double(const RunResult&)>& place) {
    const ArmSummary& summary = findings.arms[arm];
    const QString name = armName(findings.experiment, arm);
    const QString text = OutcomeFigures::tr("%1, repeat %2: %3\nClick to open this run.");
    QList<Dot> dots;
    for (std::size_t each = 0; const RunResult* run : summary.runs) {
        const QPointF at(place(*run), summary.finals[each++]);
        if (std::isfinite(at.x()) && !std::isnan(at.y())) {
            dots << Dot{at, static_cast<qint64>(run->run),
                        text.arg(name, QString::number(findings.experiment.repeatOf(run->run)),
                                 valueWithUnit(at.y(), findings.compared))};
        }
    }
    return dots;
}

RankDiagram diagramOf(const Experiment& experiment, const Ranking& ranking) {
    const std::vector<RankedGroup> groups = ranking.bestFirst();
    RankDiagram diagram{.criticalDifference = ranking.criticalDifference};
    for (const RankedGroup& group : groups) {
        diagram.ranks << MeanRank{groupName(experiment, group.group), armColor(experiment, group.group),
                                  group.meanRank};
    }
    for (const auto& [first, last] : ranking.bars()) {
        diagram.ties << Range{groups[first].meanRank, groups[last].meanRank};
    }
    return diagram;
}

} // namespace

Figure boxesFigure(const Findings& findings) {
    const Experiment& experiment = findings.experiment;
    const Chart model = outcomeChart(
        findings, experiment.factors.empty() ? QString() : factorTitle(experiment, 0),
        OutcomeFigures::tr(
            "Boxes show the median and quartiles of %1, whiskers reach up to 1.5 boxes further, and each dot is a run.")
            .arg(runsOfEachArm(findings)));
    return panelFigure(findings, model, [&](Chart& chart, std::size_t arm, const QString& name) {
        const ArmSummary& summary = findings.arms[arm];
        const auto beside = [&](const RunResult& run) {
            // Steps of the golden ratio spread any number of dots evenly.
            const double share = std::fmod(0.5 + 0.618034 * static_cast<double>(experiment.repeatOf(run.run)), 1.0);
            return static_cast<double>(chart.boxes.size()) + 0.45 * (share - 0.5);
        };
        chart.boxes << BoxSummary{armColor(experiment, arm),
                                  {summary.lowWhisker, summary.highWhisker},
                                  {summary.spread.lower, summary.spread.upper},
                                  summary.spread.median,
                                  dotsOfRuns(findings, arm, beside)};
        chart.xCategories << name;
    });
}

Figure ranksFigure(const Findings& findings) {
    const Experiment& experiment = findings.experiment;
    Figure figure{.title = {}, .charts = {}, .arrangement = Arrangement::Panels};
    const auto add = [&](const QString& title, const std::optional<Ranking>& ranking) {
        figure.charts << Chart{
            .key = QString::number(figure.charts.size()),
            .title = title,
            .unit = {},
            .xTitle = OutcomeFigures::tr("Mean rank"),
            .series = {},
            .caption =
                OutcomeFigures::tr(
                    "Ranked by %1; 1 is best. A bar joins arms that Nemenyi's test cannot tell apart at the 5 % level.")
                    .arg(metricTitle(findings.compared)),
            .ranking = ranking ? diagramOf(experiment, *ranking) : RankDiagram()};
    };
    for (std::size_t panel = 0; panel < findings.panels.size(); ++panel) {
        add(panelName(experiment, panel), findings.panels[panel].ranking);
    }
    if (findings.panels.size() > 1) {
        add(OutcomeFigures::tr("Overall"), findings.overall);
    }
    return figure;
}

Figure pressureFigure(const Findings& findings) {
    const MetricSpec pressure = findings.experiment.metricSpec(pressureMetric.toString());
    const Chart model = outcomeChart(
        findings, titleWithUnit(metricTitle(pressure), pressure.unit),
        OutcomeFigures::tr("Small dots are runs, and large dots are medians of %1.").arg(runsOfEachArm(findings)));
    return panelFigure(findings, model, [&](Chart& chart, std::size_t arm, const QString& name) {
        const ArmSummary& summary = findings.arms[arm];
        const QColor color = armColor(findings.experiment, arm);
        const auto pressureOf = [&](const RunResult& run) { return run.finalValue(pressure.key); };
        Cloud middle{color, 4.5, {}, name};
        if (std::isfinite(summary.pressure.median) && !std::isnan(summary.spread.median)) {
            middle.dots << Dot{
                {summary.pressure.median, summary.spread.median},
                -1,
                OutcomeFigures::tr("%1: %2").arg(armName(findings.experiment, arm),
                                                 valueWithUnit(summary.spread.median, findings.compared)),
                name};
        }
        // All the runs lie under all the medians.
        chart.clouds.insert(chart.clouds.size() / 2, Cloud{color, 1.5, dotsOfRuns(findings, arm, pressureOf), name});
        chart.clouds << middle;
    });
}

std::optional<std::size_t> sweptFactor(const Experiment& experiment) {
    const std::vector<Factor>& factors = experiment.factors;
    if (factors.empty() || factors.size() > 2) {
        return std::nullopt;
    }
    // The second is preferred, since the lines then keep the colours that they have in the other charts.
    const std::size_t along = factors.back().isNumeric() ? factors.size() - 1 : 0;
    return factors[along].isNumeric() ? std::optional(along) : std::nullopt;
}

Figure sweepFigure(const Findings& findings, std::size_t along) {
    const Experiment& experiment = findings.experiment;
    Chart chart = outcomeChart(
        findings, factorTitle(experiment, along),
        OutcomeFigures::tr("Lines are medians of %1, and bands span the quartiles.").arg(runsOfEachArm(findings)));
    const bool hasLines = experiment.factors.size() > 1;
    std::map<std::size_t, std::multimap<double, Quartiles>> lines; // By the level of the other factor.
    for (std::size_t arm = 0; arm < findings.arms.size(); ++arm) {
        if (findings.arms[arm].measured > 0) {
            lines[hasLines ? experiment.levelOf(arm, 1 - along) : 0].emplace(
                experiment.factors[along].number(experiment.levelOf(arm, along)), findings.arms[arm].spread);
        }
    }
    for (const auto& [level, points] : lines) {
        constexpr QRgb noArmsColor = 0x6b8596; // A lone line joins all the arms.
        Series series = hasLines ? Series{levelName(experiment, 1 - along, level), seriesColor(level), {}}
                                 : Series{{}, noArmsColor, {}};
        for (const auto& [x, spread] : points) {
            addBandPoint(series, x, spread);
        }
        chart.series << series;
    }
    return {.title = {}, .charts = {chart}, .arrangement = Arrangement::Panels};
}

Figure heatMapFigure(const Findings& findings) {
    const Experiment& experiment = findings.experiment;
    Chart chart = outcomeChart(findings, factorTitle(experiment, 0),
                               OutcomeFigures::tr("Each cell is the median of %1.").arg(runsOfEachArm(findings)));
    chart.title = titleWithUnit(chart.yTitle, findings.compared.unit);
    chart.yCategoryTitle = panelsTitle(experiment);
    for (std::size_t group = 0; group < experiment.groupCount(); ++group) {
        chart.xCategories << groupName(experiment, group);
    }
    for (std::size_t panel = 0; panel < experiment.panelCount(); ++panel) {
        chart.yCategories << panelName(experiment, panel);
    }
    for (std::size_t arm = 0; arm < findings.arms.size(); ++arm) {
        if (const double median = findings.arms[arm].spread.median; findings.arms[arm].measured > 0) {
            const QPoint at(static_cast<int>(arm % experiment.groupCount()),
                            static_cast<int>(arm / experiment.groupCount()));
            chart.patches << Patch{
                at, median,
                OutcomeFigures::tr("%1: %2").arg(armName(experiment, arm), valueWithUnit(median, findings.compared))};
        }
    }
    return {.title = {}, .charts = {chart}, .arrangement = Arrangement::Panels};
}

} // namespace lifebench::lab
