#pragma once

#include "core/models/floys/flock_settings.h"
#include "core/run/metric.h"

namespace lifebench::floys {

/// What the metrics are read from. Those of the flock's shape and motion describe the locals alone.
struct FlockMeasures {
    const Flock* flock;
    double polarization = 0;
    double milling = 0;
    double nearestDistance = 0;
    double gyrationRadius = 0;
    double meanSpeed = 0;
    double strangers = 0;
    double strangerEnergy = 0;
    double diversity = 0;
    std::array<double, geneCount> geneMeans{};
};

FlockMeasures measure(const Flock& flock, const FlockSettings& settings);

MetricTable<FlockMeasures> metricTable();

} // namespace lifebench::floys
