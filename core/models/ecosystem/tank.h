#pragma once

#include "core/models/ecosystem/world.h"

namespace lifebench::ecosystem {

/// One organism alone in a small world with the physics of another. It pays nothing and has no children, and it is
/// born again when it has fallen apart.
class Tank {
public:
    Tank(const Parameters& parameters, const Genome& genome);

    /// The body stays, unless the counts differ or it has lost a particle.
    void setGenome(const Genome& genome);
    void advance();

    [[nodiscard]] const World& world() const { return m_world; }

private:
    void restock();

    World m_world;
    Genome m_genome;
};

} // namespace lifebench::ecosystem
