#pragma once

#include "core/run/model.h"
#include "ui/charts/figure/figure.h"
#include "ui/charts/figure/setting_text.h"

namespace lifebench {

/// The legend above the live charts lists no more lines of one chart than this, and the others are named at their ends.
constexpr int mostSeriesInLegend = 4;

/// One for each change, however many events a drag took. Changes at one step share theirs.
QList<Marker> markersOf(const Model& model, const std::vector<Event>& events, const CellNamer& nameCell = {});

/// The charts of these metrics. A key may also name a group of metrics, and no keys means all.
/// Throws InputError, naming the nearest, if the history has no such key.
QList<Chart> metricCharts(const Model& model, const DataTable& history, const QList<Marker>& markers,
                          const QStringList& keys = {});

/// The colour of a metric, wherever it is drawn.
QColor metricColor(const Model& model, const QString& key);

} // namespace lifebench
