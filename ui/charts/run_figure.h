#pragma once

#include "core/base/model.h"
#include "ui/charts/figure.h"

namespace lifebench {

/// The charts of these metrics, with a marker at every step where something was changed. A key may also name a
/// group of metrics, and no keys means all. Throws InputError, naming the nearest, if the history has no such key.
QList<Chart> metricCharts(const Model& model, const DataTable& history, const std::vector<Event>& events,
                          const QStringList& keys = {});

/// The colour of a metric, wherever it is drawn.
QColor metricColor(const Model& model, const QString& key);

} // namespace lifebench
