#pragma once

#include "core/models/ecosystem/habitat.h"
#include "core/run/simulation.h"

#include <bit>

namespace lifebench::ecosystem {

/// Organisms are numbered from 1 as they appear.
using OrganismId = std::uint64_t;

/// What is remembered of an organism for as long as it has living descendants. Saved runs hold these bytes.
struct Birth {
    OrganismId id = 0;
    OrganismId parent = 0; ///< 0 for a founder.
    Step step = 0;
    std::int64_t generation = 0; ///< How many ancestors it has.
    Genome genome{};

    bool operator==(const Birth&) const = default;
};

/// Saved runs hold these bytes.
struct Organism {
    Birth birth;
    OrganismId founder = 0;
    OrganismId family = 0;    ///< The first member of its family.
    std::uint64_t sowing = 0; ///< The number of the sowing or release that brought its founder.
    std::uint64_t limbs = 0;  ///< A bit for each particle of its genome that it still has.
    Energy energy = 0;
    forces::Point<2> center{};

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(std::popcount(limbs)); }
};

/// In a list by rising id. Null if it is not there.
inline const Organism* findOrganism(const std::vector<Organism>& organisms, OrganismId id) {
    const auto found = std::ranges::lower_bound(organisms, id, {}, [](const Organism& each) { return each.birth.id; });
    return found != organisms.end() && found->birth.id == id ? &*found : nullptr;
}

} // namespace lifebench::ecosystem
