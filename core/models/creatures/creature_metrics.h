#pragma once

#include "core/models/creatures/breeder.h"

namespace lifebench::creatures {

MetricTable<CreatureSnapshot> metricTable();

/// Adds the founders of `from` to `into`.
void inheritFounders(std::vector<std::uint64_t>& into, const std::vector<std::uint64_t>& from);

} // namespace lifebench::creatures
