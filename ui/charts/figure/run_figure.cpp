#include "ui/charts/figure/run_figure.h"

#include "core/run/notebook.h"
#include "core/text/spelling.h"

#include <QMap>

namespace lifebench {
namespace {

/// Against another metric, such as the generation, there is one point for each value that it rises to.
Series seriesOf(const Model& model, const MetricSpec& metric, const DataTable& history) {
    const auto x = static_cast<std::size_t>(std::max<qsizetype>(history.columns.indexOf(metric.axis), 0));
    const auto y = static_cast<std::size_t>(history.columns.indexOf(metric.key));
    Series series{metric.label.text(), metricColor(model, metric.key), {}, metric.key};
    for (std::size_t index = 0; index < history.rowCount(); ++index) {
        const std::span<const double> row = history.row(index);
        if (!std::isfinite(row[y])) {
            continue;
        }
        if (x == 0) {
            series.points << QPointF(row[x], row[y]);
        } else if (row[x] > (index > 0 ? history.row(index - 1)[x] : 0)) {
            series.points << QPointF(row[x], row[y]);
            series.steps << row[0];
        }
    }
    return series;
}

/// Each at the value that another metric had when the change was made. The markers come by rising step.
QList<Marker> markersAlong(const QString& metric, QList<Marker> markers, const DataTable& history) {
    const qsizetype column = history.columns.indexOf(metric);
    if (column < 0 || history.rowCount() == 0) {
        return {};
    }
    for (std::size_t row = 0; Marker & marker : markers) {
        while (row + 1 < history.rowCount() && history.row(row + 1).front() <= marker.x) {
            ++row;
        }
        marker.x = history.row(row)[static_cast<std::size_t>(column)];
    }
    return markers;
}

} // namespace

QList<Marker> markersOf(const Model& model, const std::vector<Event>& events, const CellNamer& nameCell) {
    QMap<Step, QMap<QString, QString>> lines;
    Step changeBegan = events.empty() ? 0 : events.front().step;
    for (const Event& event : events) {
        const bool begins = beginsChange(model, event);
        changeBegan = begins ? event.step : changeBegan;
        if (event.action == Event::setAction) {
            for (auto entry = event.values.begin(); entry != event.values.end(); ++entry) {
                const Setting setting(model.info().parameters, entry.key());
                const QString name = setting.name(nameCell);
                lines[changeBegan][entry.key()] = isBulky(entry.value())
                                                      ? QCoreApplication::translate("Label", "%1 changed").arg(name)
                                                      : name + " = " + setting.text(entry.value());
            }
            if (event.over > 0) {
                lines[changeBegan]["~"] =
                    QCoreApplication::translate("Label", "gliding over %L1 steps").arg(event.over);
            }
        } else if (begins) {
            lines[changeBegan][event.action] = model.describe(event);
        }
    }
    QList<Marker> markers;
    for (auto atStep = lines.cbegin(); atStep != lines.cend(); ++atStep) {
        markers << Marker{
            static_cast<double>(atStep.key()), atStep->values().join(", "),
            QCoreApplication::translate("Label", "%1 %L2").arg(model.info().stepLabel.text()).arg(atStep.key())};
    }
    return markers;
}

QColor metricColor(const Model& model, const QString& key) {
    const std::vector<MetricSpec>& metrics = model.info().metrics;
    const auto found =
        std::find_if(metrics.begin(), metrics.end(), [&](const MetricSpec& metric) { return metric.key == key; });
    return seriesColor(static_cast<std::size_t>(found - metrics.begin()));
}

QList<Chart> metricCharts(const Model& model, const DataTable& history, const QList<Marker>& markers,
                          const QStringList& keys) {
    QStringList known;
    QList<Chart> charts;
    for (const MetricSpec& metric : model.info().metrics) {
        const qsizetype column = history.columns.indexOf(metric.key);
        const ChartGroup group = metric.chartGroup();
        if (column < 0) {
            continue;
        }
        known << metric.key << group.key;
        if (!keys.isEmpty() && !keys.contains(metric.key) && !keys.contains(group.key)) {
            continue;
        }
        if (charts.isEmpty() || charts.back().key != group.key) {
            const auto axis = std::find_if(model.info().metrics.begin(), model.info().metrics.end(),
                                           [&](const MetricSpec& each) { return each.key == metric.axis; });
            const bool bySteps = metric.axis.isEmpty();
            charts << Chart{group.key,
                            group.label.text(),
                            metric.unit.text(),
                            (bySteps ? model.info().stepLabel : axis->label).text(),
                            {},
                            bySteps ? markers : markersAlong(metric.axis, markers, history)};
            charts.back().xScale = Scale::Whole;
            charts.back().namesLines = std::ranges::count(model.info().metrics, group.key, [](const MetricSpec& each) {
                                           return each.chart.key;
                                       }) > mostSeriesInLegend;
            charts.back().yScale = metric.logarithmic ? Scale::Log : Scale::Linear;
        }
        charts.back().series << seriesOf(model, metric, history);
    }
    for (const QString& key : keys) {
        if (!known.contains(key)) {
            throw unknownKey(key, known);
        }
    }
    return charts;
}

} // namespace lifebench
