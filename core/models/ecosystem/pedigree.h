#pragma once

#include "core/models/ecosystem/organism.h"
#include "core/support/packed.h"

#include <map>

namespace lifebench::ecosystem {

/// The living and their ancestors, and nobody else.
class Pedigree {
public:
    /// Its parent, if it has one, is alive.
    void add(const Birth& birth);

    /// Forgets the organism unless it has living descendants, and likewise each of its ancestors.
    void bury(OrganismId id);

    /// From the organism back to its founder. Empty if it is forgotten.
    [[nodiscard]] std::vector<Birth> lineOf(OrganismId id) const;

    [[nodiscard]] std::size_t size() const { return m_entries.size(); }

    /// Only the dead are written.
    void pack(QByteArray& bytes, const std::vector<Organism>& living) const;

    /// Throws InputError unless the dead are exactly the ancestors of the living.
    static Pedigree unpack(Unpacker& bytes, const std::vector<Organism>& living);

private:
    struct Entry {
        Birth birth;
        std::size_t holds; ///< One while it lives, and one for each child that is remembered.
    };

    std::map<OrganismId, Entry> m_entries;
};

} // namespace lifebench::ecosystem
