#pragma once

#include "core/run/twin.h"
#include "ui/charts/figure/figure.h"

namespace lifebench {

/// Adds the lines of a twin to the charts that metricCharts made of these keys. Colour then tells the two apart.
/// They begin where the twin did, since the past is the original's.
void addTwinLines(QList<Chart>& charts, const TwinState& twin, const DataTable& samples, const QStringList& keys);

/// On a logarithmic axis, where chaos is a straight rise.
Chart divergenceChart(const Model& model, const DataTable& divergence);

} // namespace lifebench
