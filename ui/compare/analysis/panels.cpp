#include "ui/compare/analysis/panels.h"

#include "core/text/amount_text.h"
#include "ui/compare/analysis/arm_colors.h"

#include <QLocale>
#include <QSet>

#include <cmath>
#include <set>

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

bool putsOverallFirst(std::size_t panels) {
    return panels > 3;
}

Figure panelFigure(const Findings& findings, const Chart& model,
                   const std::function<void(Chart&, std::size_t, const QString&, const QColor&)>& addArm) {
    const Layout& layout = findings.layout;
    const QList<QColor> colors = groupColors(findings);
    Figure figure{.title = {}, .charts = {}, .arrangement = Arrangement::Panels};
    for (std::size_t panel = 0; panel < layout.panels.size(); ++panel) {
        Chart& chart = figure.charts.emplace_back(model);
        chart.key = QString::number(panel);
        chart.title = layout.panels[panel].words;
        for (std::size_t group = 0; const QColor& color : colors) {
            addArm(chart, layout.armAt(panel, group), layout.groups[group].words, color);
            ++group;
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
    std::set<std::size_t> counts;
    for (const ArmSummary& arm : findings.arms) {
        counts.insert(arm.runs.size());
    }
    counts.erase(0); // Such an arm is not drawn.
    if (counts.empty()) {
        return Panels::tr("the runs");
    }
    return counts.size() == 1 ? Panels::tr("%Ln run(s)", nullptr, static_cast<int>(*counts.begin()))
                              : Panels::tr("%L1 to %L2 runs").arg(*counts.begin()).arg(*counts.rbegin());
}

QString tableInWords(const OutsideTable& table, bool isAdded) {
    QSet<QString> groups;
    for (const Observation& run : table.runs) {
        groups << run.group;
    }
    return QStringList{
        Panels::tr("From %1. Arms: %2. Runs: %3.")
            .arg(table.name, QLocale().toString(groups.size()), QLocale().toString(table.runs.size())),
        table.paired && !isAdded ? Panels::tr("They are tested in pairs.") : Panels::tr("They are tested unpaired."),
        table.better == Better::Higher ? Panels::tr("Higher is better.") : Panels::tr("Lower is better.")}
        .join(u' ');
}

QString titleWithUnit(const QString& title, const Label& unit) {
    return unit.text().isEmpty() ? title : Panels::tr("%1 (%2)").arg(title, unit.text());
}

QString valueWithUnit(double value, const MetricSpec& metric) {
    if (std::isinf(value)) {
        return Panels::tr("never");
    }
    return amountText(localNumber(value, std::abs(value) < 1000 ? 4 : 7), metric.unit.text());
}

} // namespace lifebench::lab
