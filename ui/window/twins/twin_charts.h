#pragma once

#include "core/run/model.h"
#include "ui/charts/figure/figure.h"

namespace lifebench {

/// Adds the lines of a twin to the charts that metricCharts made of these keys. Colour then tells the two apart.
void addTwinLines(QList<Chart>& charts, const Model& model, const DataTable& twinHistory, const QStringList& keys);

/// On a logarithmic axis, where chaos is a straight rise.
Chart divergenceChart(const Model& model, const DataTable& divergence);

} // namespace lifebench
