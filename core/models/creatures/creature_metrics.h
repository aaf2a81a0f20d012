#pragma once

#include "core/models/creatures/creature.h"

namespace lifebench::creatures {

enum MetricPlace : std::uint8_t { EvaluationsMetric = 0, BestDistanceMetric = 1, BestFitnessMetric = 8 };

/// The metrics, in their declared order.
std::vector<double> measure(const Lineage& lineage);

/// Adds the founders of `from` to `into`.
void inheritFounders(std::vector<std::uint64_t>& into, const std::vector<std::uint64_t>& from);

} // namespace lifebench::creatures
