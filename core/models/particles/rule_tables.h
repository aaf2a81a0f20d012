#pragma once

#include "core/parameters/parameters.h"
#include "core/support/random.h"

namespace lifebench::particles {

/// Uniform in -1 .. 1, in hundredths so that the grid shows each cell exactly.
/// A cell depends on the seed and its place alone, so a larger table extends a smaller one.
Table randomRules(int species, Seed seed);

/// A fresh table for `rules`, `radii` or `inner_radii`. Radii lie between a half and one and a half times
/// what the single `radius` and `core` give.
Table randomTable(const Parameters& parameters, const QString& key, Seed seed);

Table transposed(const Table& table);
Table negated(const Table& table);

/// Each cell becomes the mean of itself and its mirror image.
Table symmetric(const Table& table);

/// For each species, which of at most `count` groups of similar rows it is in. Groups are numbered as they appear.
std::vector<int> similarRows(const Table& rules, int count);

} // namespace lifebench::particles
