#pragma once

#include "core/models/creatures/breeder.h"

namespace lifebench::creatures {

/// Whether the metrics include the quantities of the best body, and so need Lineage::watched.
bool measuresQuantities(const Parameters& parameters);

MetricTable<CreatureSnapshot> metricTable();

/// Adds the founders of `from` to `into`.
void inheritFounders(std::vector<std::uint64_t>& into, const std::vector<std::uint64_t>& from);

} // namespace lifebench::creatures
