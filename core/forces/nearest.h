#pragma once

#include "core/forces/settings.h"
#include "core/forces/strips.h"
#include <span>

namespace lifebench::forces {

/// The rows of strips that suit the search for nearest neighbours.
RowGrid rowsForNearest(const Settings& settings, std::size_t count);

/// The distance from each particle of a block to the nearest other. There must be another.
BlockValues nearestDistances(const Settings& settings, const Strips& strips, Block block);

/// Positions by axis and then by id, which go on for a block past the last with the first ones again.
using IdRing = std::array<std::vector<float>, 3>;

/// For each lane, the sum of the distances from the particle `first` + lane to each of `partners` + lane.
BlockValues summedDistances(const Settings& settings, const IdRing& ring, std::size_t first,
                            std::span<const std::uint32_t> partners);

} // namespace lifebench::forces
