#include "ui/compare/analysis/outcome_figures.h"

#include "core/lab/experiment/arm_names.h"
#include "core/lab/verdict/readable_numbers.h"
#include "ui/compare/analysis/arm_colors.h"
#include "ui/compare/analysis/panels.h"

#include <cmath>
#include <map>

namespace lifebench::lab {
namespace {

class OutcomeFigures {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::OutcomeFigures)
};

/// An empty chart with the outcome on its y axis. Its caption also says what a time is the time to.
Chart outcomeChart(const Findings& findings, const QString& xTitle, const QString& caption,
                   const QString& aboutInfinity = {}) {
    const Question& question = findings.question;
    QStringList said{caption};
    if (question.timeToTarget) {
        said << (question.target
                     ? OutcomeFigures::tr("The target is %1: %2.")
                           .arg(metricTitle(findings.metric), valueWithUnit(*question.target, findings.metric))
                     : OutcomeFigures::tr("The target is the optimum."));
    }
    if (std::ranges::any_of(findings.arms, [](const ArmSummary& arm) {
            return std::ranges::any_of(arm.finals, [](double value) { return std::isinf(value); });
        })) {
        said << (aboutInfinity.isEmpty() ? OutcomeFigures::tr("Runs that never got there count as ∞.") : aboutInfinity);
    }
    return {.key = {},
            .title = {},
            .unit = question.timeToTarget && !findings.study.experiment ? findings.study.table->timeTitle
                                                                        : findings.compared.unit.text(),
            .xTitle = xTitle,
            .series = {},
            .yTitle = metricTitle(findings.compared),
            .caption = said.join(u' '),
            .yScale = scaleOf(findings.compared)};
}

/// Each measured run of an arm, at the x that `place` gives it. An outside run cannot be opened.
QList<Dot> dotsOfRuns(const Findings& findings, std::size_t arm, const std::function<double(const RunResult&)>& place) {
    const ArmSummary& summary = findings.arms[arm];
    const QString name = findings.layout.armName(arm);
    const bool isOwn = findings.layout.ownArms[arm].has_value();
    const QString text =
        isOwn ? OutcomeFigures::tr("%1, repeat %2: %3\nClick to open this run.") : OutcomeFigures::tr("%1: %2");
    QList<Dot> dots;
    for (std::size_t each = 0; const RunResult* run : summary.runs) {
        const QPointF at(place(*run), summary.finals[each++]);
        if (!std::isfinite(at.x()) || std::isnan(at.y())) {
            continue;
        }
        const QString value = valueWithUnit(at.y(), findings.compared);
        dots << (isOwn ? Dot{at, static_cast<qint64>(run->run),
                             text.arg(name, QString::number(findings.study.experiment->repeatOf(run->run)), value)}
                       : Dot{at, -1, text.arg(name, value)});
    }
    return dots;
}

RankDiagram diagramOf(const Layout& layout, const QList<QColor>& colors, const Ranking& ranking) {
    const std::vector<RankedGroup> groups = ranking.bestFirst();
    RankDiagram diagram{.criticalDifference = ranking.criticalDifference};
    for (const RankedGroup& group : groups) {
        diagram.ranks << MeanRank{layout.groups[group.group].words, colors[static_cast<qsizetype>(group.group)],
                                  group.meanRank};
    }
    for (const auto& [first, last] : ranking.bars()) {
        diagram.ties << Range{groups[first].meanRank, groups[last].meanRank};
    }
    return diagram;
}

/// The first factor along x, and the others along y.
void nameByFactors(Chart& chart, const Experiment& experiment) {
    QStringList titles;
    for (std::size_t factor = 0; factor < experiment.factors.size(); ++factor) {
        titles << factorTitle(experiment, factor);
    }
    chart.xTitle = titles.takeFirst();
    chart.yCategoryTitle = listOf(titles);
    for (std::size_t group = 0; group < experiment.groupCount(); ++group) {
        chart.xCategories << groupName(experiment, group);
    }
    for (std::size_t panel = 0; panel < experiment.panelCount(); ++panel) {
        chart.yCategories << panelName(experiment, panel);
    }
}

} // namespace

Figure boxesFigure(const Findings& findings) {
    const Layout& layout = findings.layout;
    const Chart model = outcomeChart(
        findings, layout.groups.size() > 1 || layout.groupFactor ? layout.groupTitle : QString(),
        OutcomeFigures::tr(
            "Boxes show the median and quartiles of %1, whiskers reach up to 1.5 boxes further, and each dot is a run.")
            .arg(runsOfEachArm(findings)),
        OutcomeFigures::tr("Numbers at ∞ count the runs that never got there, in bold if the median is among them."));
    return panelFigure(findings, model, [&](Chart& chart, std::size_t arm, const QString& name, const QColor& color) {
        const ArmSummary& summary = findings.arms[arm];
        const auto beside = [&](const RunResult& run) {
            const std::size_t repeat = layout.ownArms[arm] ? findings.study.experiment->repeatOf(run.run) : run.run;
            // Steps of the golden ratio spread any number of dots evenly.
            const double share = std::fmod(0.5 + 0.618034 * static_cast<double>(repeat), 1.0);
            return static_cast<double>(chart.boxes.size()) + 0.45 * (share - 0.5);
        };
        chart.boxes << BoxSummary{color,
                                  {summary.lowWhisker, summary.highWhisker},
                                  {summary.spread.lower, summary.spread.upper},
                                  summary.spread.median,
                                  dotsOfRuns(findings, arm, beside)};
        chart.xCategories << name;
    });
}

Figure ranksFigure(const Findings& findings) {
    const QList<QColor> colors = groupColors(findings);
    const QString caption =
        OutcomeFigures::tr(
            "Ranked by %1; 1 is best. A bar joins arms that Nemenyi's test cannot tell apart at the %2 % level.")
            .arg(metricTitle(findings.compared), readableNumber(100 * findings.question.alpha, 3));
    Figure figure{.title = {}, .charts = {}, .arrangement = Arrangement::Panels};
    const auto chartOf = [&](const QString& title, const std::optional<Ranking>& ranking) {
        return Chart{.key = QString::number(figure.charts.size()),
                     .title = title,
                     .unit = {},
                     .xTitle = OutcomeFigures::tr("Mean rank"),
                     .series = {},
                     .caption = caption,
                     .ranking = ranking ? diagramOf(findings.layout, colors, *ranking) : RankDiagram()};
    };
    const std::size_t panels = findings.panels.size();
    for (std::size_t panel = 0; panel < panels; ++panel) {
        figure.charts << chartOf(findings.layout.panels[panel].words, findings.panels[panel].ranking);
    }
    if (panels > 1) {
        figure.charts.insert(putsOverallFirst(panels) ? 0 : figure.charts.size(),
                             chartOf(OutcomeFigures::tr("Overall"), findings.overall));
    }
    return figure;
}

Figure pressureFigure(const Findings& findings) {
    const MetricSpec pressure = findings.study.metricSpec(pressureMetric.toString());
    const Chart model = outcomeChart(
        findings, titleWithUnit(metricTitle(pressure), pressure.unit),
        OutcomeFigures::tr("Small dots are runs, and large dots are medians of %1.").arg(runsOfEachArm(findings)));
    return panelFigure(findings, model, [&](Chart& chart, std::size_t arm, const QString& name, const QColor& color) {
        const ArmSummary& summary = findings.arms[arm];
        const auto pressureOf = [&](const RunResult& run) { return run.finalValue(pressure.key); };
        Cloud middle{color, 4.5, {}, name};
        if (std::isfinite(summary.pressure.median) && !std::isnan(summary.spread.median)) {
            middle.dots << Dot{
                {summary.pressure.median, summary.spread.median},
                -1,
                OutcomeFigures::tr("%1: %2").arg(findings.layout.armName(arm),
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
    const Experiment& experiment = *findings.study.experiment;
    Chart chart = outcomeChart(
        findings, factorTitle(experiment, along),
        OutcomeFigures::tr("Lines are medians of %1, and bands span the quartiles.").arg(runsOfEachArm(findings)));
    const bool hasLines = experiment.factors.size() > 1;
    std::map<std::size_t, std::multimap<double, Quartiles>> lines; // By the level of the other factor.
    for (std::size_t arm = 0; arm < findings.arms.size(); ++arm) {
        if (const std::optional<std::size_t> own = findings.layout.ownArms[arm];
            own && findings.arms[arm].measured > 0) {
            lines[hasLines ? experiment.levelOf(*own, 1 - along) : 0].emplace(
                experiment.factors[along].number(experiment.levelOf(*own, along)), findings.arms[arm].spread);
        }
    }
    const QList<QColor> colors = factorColors(experiment, hasLines ? 1 - along : 0);
    for (const auto& [level, points] : lines) {
        constexpr QRgb noArmsColor = 0x6b8596; // A lone line joins all the arms.
        Series series = hasLines
                            ? Series{levelName(experiment, 1 - along, level), colors[static_cast<qsizetype>(level)], {}}
                            : Series{{}, noArmsColor, {}};
        for (const auto& [x, spread] : points) {
            addBandPoint(series, x, spread);
        }
        chart.series << series;
    }
    return {.title = {}, .charts = {chart}, .arrangement = Arrangement::Panels};
}

bool hasHeatMap(const Findings& findings) {
    const std::optional<Experiment>& experiment = findings.study.experiment;
    return findings.layout.groups.size() > 1 ? findings.layout.panels.size() > 1
                                             : experiment && experiment->factors.size() > 1;
}

Figure heatMapFigure(const Findings& findings) {
    const Layout& layout = findings.layout;
    Chart chart = outcomeChart(findings, layout.groupTitle,
                               OutcomeFigures::tr("Each cell is the median of %1.").arg(runsOfEachArm(findings)));
    chart.title = chart.unit.isEmpty() ? chart.yTitle : OutcomeFigures::tr("%1 (%2)").arg(chart.yTitle, chart.unit);
    // If every factor changes what is scored, all arms are panels, but they still make a grid.
    const bool byFactors = layout.groups.size() == 1;
    if (byFactors) {
        nameByFactors(chart, *findings.study.experiment);
    } else {
        chart.yCategoryTitle = layout.panelTitle;
        std::ranges::transform(layout.groups, std::back_inserter(chart.xCategories), &Name::words);
        std::ranges::transform(layout.panels, std::back_inserter(chart.yCategories), &Name::words);
    }
    const auto columns = static_cast<int>(chart.xCategories.size());
    for (std::size_t arm = 0; arm < findings.arms.size(); ++arm) {
        if (const double median = findings.arms[arm].spread.median; findings.arms[arm].measured > 0) {
            const auto cell = static_cast<int>(byFactors ? *layout.ownArms[arm] : arm);
            chart.patches << Patch{
                {cell % columns, cell / columns},
                median,
                OutcomeFigures::tr("%1: %2").arg(layout.armName(arm), valueWithUnit(median, findings.compared))};
        }
    }
    return {.title = {}, .charts = {chart}, .arrangement = Arrangement::Panels};
}

} // namespace lifebench::lab
