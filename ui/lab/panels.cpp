#include "ui/lab/panels.h"

#include "core/lab/arm_names.h"

#include <QLocale>

#include <cmath>

namespace lifebench::lab {
namespace {

class Panels {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::Panels)
};

std::optional<Range> valuesIn(const Chart& chart) {
    std::optional<Range> range;
    const auto add = [&](double value) {
        if (std::isfinite(value)) {
            range = Range{std::min(range ? range->low : value, value), std::max(range ? range->high : value, value)};
        }
    };
    for (const Series& series : chart.series) {
        for (const QPointF& point : series.points) {
            add(point.y());
        }
    }
    const auto addDots = [&](const auto& holders) {
        for (const auto& holder : holders) {
            for (const Dot& dot : holder.dots) {
                add(dot.at.y());
            }
        }
    };
    addDots(chart.boxes);
    addDots(chart.clouds);
    return range;
}

} // namespace

QColor armColor(const Experiment& experiment, std::size_t arm) {
    return seriesColor(arm % experiment.groupCount());
}

Figure panelFigure(const Findings& findings, const Chart& model,
                   const std::function<void(Chart&, std::size_t, const QString&)>& addArm) {
    const Experiment& experiment = findings.experiment;
    QStringList groups;
    for (std::size_t group = 0; group < experiment.groupCount(); ++group) {
        groups << groupName(experiment, group);
    }
    Figure figure{.title = {}, .charts = {}, .arrangement = Arrangement::Panels};
    for (std::size_t panel = 0; panel < experiment.panelCount(); ++panel) {
        Chart& chart = figure.charts.emplace_back(model);
        chart.key = QString::number(panel);
        chart.title = panelName(experiment, panel);
        for (std::size_t arm = panel * experiment.groupCount(); const QString& name : std::as_const(groups)) {
            addArm(chart, arm++, name);
        }
    }
    return figure;
}

bool suitOneRange(const QList<Chart>& charts) {
    constexpr double leastShare = 0.45;
    std::optional<Range> all;
    double narrowest = std::numeric_limits<double>::infinity();
    for (const Chart& chart : charts) {
        if (const std::optional<Range> own = valuesIn(chart)) {
            all = all ? Range{std::min(all->low, own->low), std::max(all->high, own->high)} : own;
            narrowest = std::min(narrowest, own->span());
        }
    }
    return !all || narrowest >= leastShare * all->span();
}

void addBandPoint(Series& series, double x, const Quartiles& y) {
    series.points << QPointF(x, y.median);
    series.band << Spread{x, {y.lower, y.upper}};
}

QString runsOfEachArm(const Findings& findings) {
    if (finishedCount(findings.results) == 0) {
        return Panels::tr("the runs");
    }
    const auto [fewest, most] =
        std::minmax_element(findings.arms.begin(), findings.arms.end(),
                            [](const ArmSummary& a, const ArmSummary& b) { return a.runs.size() < b.runs.size(); });
    return fewest->runs.size() == most->runs.size()
               ? Panels::tr("%Ln run(s)", nullptr, static_cast<int>(most->runs.size()))
               : Panels::tr("%L1 to %L2 runs").arg(fewest->runs.size()).arg(most->runs.size());
}

QString panelsTitle(const Experiment& experiment) {
    QStringList titles;
    for (std::size_t factor = 1; factor < experiment.factors.size(); ++factor) {
        titles << factorTitle(experiment, factor);
    }
    return listOf(titles);
}

QString titleWithUnit(const QString& title, const Label& unit) {
    return unit.text().isEmpty() ? title : Panels::tr("%1 (%2)").arg(title, unit.text());
}

QString valueWithUnit(double value, const MetricSpec& metric) {
    if (std::isinf(value)) {
        return Panels::tr("never");
    }
    return (QLocale().toString(value, 'g', std::abs(value) < 1000 ? 4 : 7) + u' ' + metric.unit.text()).trimmed();
}

} // namespace lifebench::lab
