#pragma once

#include "core/models/particles/particle.h"

namespace lifebench::particles {

/// Keeps track of a clump of particles from frame to frame, as its members come and go. It never affects a run.
class Cluster {
public:
    /// Starts from the densest spot near `place`. Particles within `radius` of its centre belong to it.
    Cluster(const ParticleFrame& frame, const Place& place, double radius);

    /// Moves on to a later frame, however many steps later.
    void follow(const ParticleFrame& frame);

    [[nodiscard]] Place center() const { return m_center; }
    [[nodiscard]] double radius() const { return m_radius; }
    [[nodiscard]] std::size_t size() const { return m_members.size(); }

private:
    struct Member {
        std::size_t id;
        Place place;
    };

    void gather(const ParticleFrame& frame, int rounds);

    Place m_center;
    double m_radius;
    std::vector<Member> m_members;
    std::size_t m_population = 0;
};

} // namespace lifebench::particles
