#pragma once

#include "core/models/ecosystem/census.h"

namespace lifebench::ecosystem {

/// One family in a Muller plot, with an entry for each count of the census. All are shares of the living.
struct MullerBand {
    Family family;
    std::vector<double> low;   ///< Where it begins.
    std::vector<double> clade; ///< Its height, with that of all the families that split from it, which lie inside.
    std::vector<double> own;   ///< What those leave of it.
};

/// The families that ever grew large, and the designed ones, each after the one that it split from. A family that is
/// left out counts as its nearest ancestor that is not. What the bands leave is the founders that never grew large.
std::vector<MullerBand> mullerBands(const Census& census, std::size_t most);

} // namespace lifebench::ecosystem
