#include "ui/window/twins/twin_charts.h"

#include "ui/charts/figure/run_figure.h"
#include "ui/window/twins/twin_text.h"

namespace lifebench {
namespace {

class TwinCharts {
    Q_DECLARE_TR_FUNCTIONS(lifebench::TwinCharts)
};

} // namespace

void addTwinLines(QList<Chart>& charts, const TwinState& twin, const DataTable& samples, const QStringList& keys) {
    const Model& model = *twin.preset.model;
    const double made = twin.divergence.outline().row(0).front();
    DataTable twinHistory{.columns = samples.columns, .cells = {}};
    for (std::size_t row = 0; row < samples.rowCount(); ++row) {
        if (row + 1 == samples.rowCount() || samples.row(row + 1).front() > made) {
            std::ranges::copy(samples.row(row), std::back_inserter(twinHistory.cells));
        }
    }
    QStringList shared = keys;
    shared.removeIf([&](const QString& key) { return !twinHistory.columns.contains(key); });
    const QList<Chart> theirs = shared.isEmpty() ? QList<Chart>() : metricCharts(model, twinHistory, {}, shared);
    for (Chart& chart : charts) {
        const bool isAlone = chart.series.size() == 1;
        chart.namesLines = true;
        if (isAlone && chart.series.front().name != chart.title) {
            chart.title = TwinCharts::tr("%1: %2").arg(chart.title, chart.series.front().name);
        }
        for (Series& series : chart.series) {
            series.name = isAlone ? TwinCharts::tr("Original world") : series.name;
            series.color = twinColors()[0];
        }
        const auto same = std::ranges::find(theirs, chart.key, &Chart::key);
        for (Series series : same != theirs.end() ? same->series : QList<Series>()) {
            series.name = isAlone ? TwinCharts::tr("Twin") : TwinCharts::tr("%1 (twin)").arg(series.name);
            series.key.prepend("twin_");
            series.color = twinColors()[1];
            chart.series << series;
        }
    }
}

Chart divergenceChart(const Model& model, const DataTable& divergence) {
    const QString key = Twin::divergenceMetric.toString();
    Series series{TwinCharts::tr("Divergence"), seriesColor(2), {}, key};
    for (std::size_t row = 0; row < divergence.rowCount(); ++row) {
        series.points << QPointF(divergence.row(row)[0], divergence.row(row)[1]);
    }
    return {.key = key,
            .title = series.name,
            .unit = model.info().distanceUnit.text(),
            .xTitle = model.info().stepLabel.text(),
            .series = {series},
            .xScale = Scale::Whole,
            .yScale = Scale::Log};
}

} // namespace lifebench
