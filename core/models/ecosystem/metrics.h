#pragma once

#include "core/models/ecosystem/world.h"
#include "core/run/metric.h"

namespace lifebench::ecosystem {

const MetricTable<World>& metricTable();

QStringList organismColumns();

/// One row for each organism, by id.
DataTable organismTable(const World& world);

} // namespace lifebench::ecosystem
