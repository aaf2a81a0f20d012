#include "ui/charts/run_figure.h"

#include "core/base/spelling.h"

#include <QMap>

namespace lifebench {
namespace {

QList<Marker> markersOf(const std::vector<Event>& events) {
    // A drag while paused logs many values at one step; only the last of each counts.
    QMap<Step, QMap<QString, QString>> lines;
    for (const Event& event : events) {
        QMap<QString, QString>& atStep = lines[event.step];
        if (event.action != Event::setAction) {
            atStep[event.action] = event.action;
            continue;
        }
        for (auto entry = event.values.begin(); entry != event.values.end(); ++entry) {
            const bool simple = entry->isDouble() || entry->isString();
            atStep[entry.key()] = simple ? entry.key() + " = " + entry->toVariant().toString() : entry.key();
        }
    }
    QList<Marker> markers;
    for (auto atStep = lines.cbegin(); atStep != lines.cend(); ++atStep) {
        markers << Marker{static_cast<double>(atStep.key()), atStep->values().join(", ")};
    }
    return markers;
}

} // namespace

QStringList metricKeys(const Model& model) {
    QStringList keys;
    for (const MetricSpec& metric : model.info().metrics) {
        keys << metric.key;
    }
    return keys;
}

QList<Chart> metricCharts(const Model& model, const DataTable& history, const std::vector<Event>& events,
                          const QStringList& keys) {
    const QList<Marker> markers = markersOf(events);
    QList<Chart> charts;
    for (const QString& key : keys) {
        if (!metricKeys(model).contains(key)) {
            throw unknownKey(key, metricKeys(model));
        }
        const auto index = static_cast<std::size_t>(metricKeys(model).indexOf(key));
        const MetricSpec& metric = model.info().metrics[index];
        Series series{metric.label.text(), seriesColor(index), {}};
        series.points.reserve(static_cast<qsizetype>(history.rowCount()));
        for (std::size_t row = 0; row < history.rowCount(); ++row) {
            series.points << QPointF(history.row(row)[0], history.row(row)[index + 1]);
        }
        charts << Chart{key, metric.label.text(), metric.unit.text(), model.info().stepLabel.text(), {series}, markers};
    }
    return charts;
}

} // namespace lifebench
