#pragma once

#include "core/models/ecosystem/organism.h"
#include "core/support/packed.h"

namespace lifebench::ecosystem {

/// Organisms that descend from one, and are still much like it. Saved runs hold these bytes.
struct Family {
    OrganismId id = 0;          ///< That of its first member.
    OrganismId parent = 0;      ///< The family that it split from, or 0.
    Genome type{};              ///< Of its first member.
    std::uint64_t designed = 0; ///< 1 if its first members were released by hand.
};

/// The sizes of the families over a whole run, in a bounded number of evenly spaced counts.
struct Census {
    struct Head {
        OrganismId family;
        std::uint64_t members;
    };

    /// A very small family is counted with the one that it split from, and without such a one only in `living`.
    struct Count {
        Step step = 0;
        std::uint64_t living = 0;
        std::vector<Head> heads{};
    };

    static constexpr std::size_t mostCounts = 400;

    /// Its place in `families`, or the size of that list.
    [[nodiscard]] std::size_t placeOf(OrganismId family) const;

    /// Counts the living if that is due, in place of any earlier count at this step. Returns whether it did.
    bool take(Step step, const std::vector<Organism>& living);

    /// Keeps only the families that are alive or were counted, and those that they split from.
    void forgetUnneeded(const std::vector<Organism>& living);

    void pack(QByteArray& bytes) const;

    /// Throws InputError unless it has every family that is named.
    static Census unpack(Unpacker& bytes, const std::vector<Organism>& living);

    std::vector<Family> families; ///< By rising id.
    std::vector<Count> counts;
    Step interval = 10;
};

} // namespace lifebench::ecosystem
