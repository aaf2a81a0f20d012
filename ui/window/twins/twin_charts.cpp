#include "ui/window/twins/twin_charts.h"

#include "core/run/twin.h"
#include "ui/charts/figure/run_figure.h"
#include "ui/window/twins/twin_text.h"

namespace lifebench {
namespace {

class TwinCharts {
    Q_DECLARE_TR_FUNCTIONS(lifebench::TwinCharts)
};

} // namespace

void addTwinLines(QList<Chart>& charts, const Model& model, const DataTable& twinHistory, const QStringList& keys) {
    QStringList shared = keys;
    shared.removeIf([&](const QString& key) { return !twinHistory.columns.contains(key); });
    const QList<Chart> theirs = shared.isEmpty() ? QList<Chart>() : metricCharts(model, twinHistory, {}, shared);
    for (Chart& chart : charts) {
        const bool isAlone = chart.series.size() == 1;
        chart.namesLines = true;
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
