#pragma once

#include "core/statistics/ordering.h"

#include <optional>

namespace lifebench::lab {

/// Rows of equal length, with a column for each group.
using Blocks = std::vector<std::vector<double>>;

/// The chance that the blocks agree at least this well on an order of the columns, if each is shuffled by itself.
/// A small design is counted out, and a larger one is sampled with a fixed seed. Empty for one so large that the
/// chi-square distribution will do.
std::optional<double> permutationP(const Blocks& blocks);

/// The two-sided p of Spearman's correlation, in the same way.
double rankCorrelationP(Sample a, Sample b);

} // namespace lifebench::lab
