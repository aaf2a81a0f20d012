#include "ui/charts/drawing/plot_specs.h"

#include <QCoreApplication>

#include <cmath>

namespace lifebench::charts {
namespace {

class AxisWords {
    Q_DECLARE_TR_FUNCTIONS(lifebench::charts::AxisWords)
};

/// Hidden arms took part in the ranking, so the axis counts them too.
AxisSpec rankAxisOf(const Chart& whole) {
    AxisSpec axis{whole.xTitle, {Scale::Whole}};
    axis.extent.include(1);
    axis.extent.include(std::max(2.0, static_cast<double>(whole.ranking.ranks.size())));
    for (const MeanRank& each : whole.ranking.ranks) {
        axis.extent.include(std::isfinite(each.rank) ? std::ceil(each.rank) : 1);
    }
    return axis;
}

PlotSpec specOf(const Chart& whole, const QStringList& hidden, bool headingNamesY) {
    const Chart chart = without(whole, hidden);
    PlotSpec spec{chart,
                  chart.title,
                  {chart.xTitle, xExtentOf(chart), chart.xRange, chart.xCategories, chart.series.isEmpty()},
                  {withUnit(chart.yTitle, chart.unit), yExtentOf(chart), chart.yRange}};
    if (!chart.xCategories.isEmpty()) {
        spec.x = {.title = chart.xTitle, .extent = {}, .categories = chart.xCategories};
    }
    if (!whole.ranking.ranks.isEmpty()) {
        spec.x = rankAxisOf(whole);
    } else if (!whole.yCategories.isEmpty()) {
        spec.heading = chart.yTitle.isEmpty() ? withUnit(chart.title, chart.unit) : chart.title;
    } else if (headingNamesY && chart.yTitle.isEmpty()) {
        spec.y.title = withUnit(std::exchange(spec.heading, {}), chart.unit);
    }
    return spec;
}

void share(QList<PlotSpec>& specs, AxisSpec PlotSpec::*axis) {
    const QList<PlotSpec> own = specs;
    for (PlotSpec& spec : specs) {
        for (const PlotSpec& other : own) {
            if ((other.*axis).extent.scale == (spec.*axis).extent.scale) {
                (spec.*axis).extent.include((other.*axis).extent);
                (spec.*axis).endsOnTicks = (spec.*axis).endsOnTicks && (other.*axis).endsOnTicks;
            }
        }
    }
}

/// Neighbours write their numbers alike.
void chooseNotation(QList<PlotSpec>& specs, AxisSpec PlotSpec::*axis) {
    const bool needsPowers = std::any_of(specs.cbegin(), specs.cend(), [&](const PlotSpec& spec) {
        const Range range = (spec.*axis).extent.range((spec.*axis).range);
        return (spec.*axis).extent.scale == Scale::Log && (range.low < 1e-3 || range.high > 1e5);
    });
    for (PlotSpec& spec : specs) {
        (spec.*axis).writesPowers = needsPowers;
    }
}

} // namespace

QString withUnit(const QString& quantity, const QString& unit) {
    return quantity.isEmpty() || unit.isEmpty() ? quantity + unit : AxisWords::tr("%1 (%2)").arg(quantity, unit);
}

Legend shownEntries(Legend legend, Medium medium) {
    legend.removeIf([&](const LegendEntry& entry) {
        return medium == Medium::BareScreen || (medium == Medium::Print && entry.hidden);
    });
    return legend;
}

QList<PlotSpec> plotSpecsOf(const Figure& figure, Medium medium) {
    const bool separate = figure.arrangement == Arrangement::Separate;
    const Legend common = separate ? Legend() : legendOf(figure.charts, figure.hidden);
    QList<PlotSpec> specs;
    for (const Chart& chart : figure.charts) {
        PlotSpec& spec =
            specs.emplace_back(specOf(chart, figure.hidden, medium == Medium::Print && figure.charts.size() == 1));
        spec.chart.namesLines = chart.namesLines && medium == Medium::BareScreen;
        spec.legend = separate ? legendOf({chart}, figure.hidden) : common;
        if (separate && (spec.legend.size() > 1 || spec.legend.value(0).hidden)) {
            spec.below = shownEntries(spec.legend, medium);
        }
    }
    if (figure.arrangement == Arrangement::Stacked) {
        share(specs, &PlotSpec::x);
    }
    if (figure.sharesY) {
        share(specs, &PlotSpec::y);
    }
    chooseNotation(specs, &PlotSpec::x);
    chooseNotation(specs, &PlotSpec::y);
    // A heat map shows its values as colours, which leaves the y axis to its rows.
    for (PlotSpec& spec : specs) {
        if (!spec.chart.yCategories.isEmpty()) {
            spec.heat = spec.y.extent.range(spec.y.range);
            spec.y = {.title = spec.chart.yCategoryTitle, .extent = {}, .categories = spec.chart.yCategories};
        }
        spec.x.findTickChoices();
        spec.y.findTickChoices();
    }
    return specs;
}

} // namespace lifebench::charts
