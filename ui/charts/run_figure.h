#pragma once

#include "core/base/model.h"
#include "ui/charts/figure.h"

namespace lifebench {

/// One chart for each of these metrics, with a marker at every step where something was changed.
/// Throws InputError, naming the nearest, if a key is not one of the model's.
QList<Chart> metricCharts(const Model& model, const DataTable& history, const std::vector<Event>& events,
                          const QStringList& keys);

QStringList metricKeys(const Model& model);

} // namespace lifebench
