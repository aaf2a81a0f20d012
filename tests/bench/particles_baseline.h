#pragma once

#include "core/models/particles/particle.h"
#include "core/models/particles/settings.h"

namespace lifebench::bench {

/// The plain program that the step is measured against: particles sorted into cells, and a scalar loop over the
/// 9 or 27 cells round each. It knows the core law on a torus at least three radii wide, and no other.
template <std::size_t Axes> class PlainParticles {
public:
    PlainParticles(particles::Settings settings, particles::Particles<Axes> particles);

    void step();

    [[nodiscard]] const particles::Particles<Axes>& particles() const { return m_particles; }

private:
    using Cell = std::array<int, Axes>;
    struct Body {
        particles::Point<Axes> position;
        std::uint32_t species;
    };

    [[nodiscard]] Cell cellOf(const particles::Point<Axes>& position) const;
    [[nodiscard]] std::size_t indexOf(const Cell& cell) const;
    void sortIntoCells();
    [[nodiscard]] particles::Point<Axes> forceOn(const particles::Particle<Axes>& particle) const;
    void move(particles::Particle<Axes>& particle) const;

    particles::Settings m_settings;
    particles::Point<Axes> m_size{};
    Cell m_cellCounts{};
    particles::Particles<Axes> m_particles;
    particles::Particles<Axes> m_sorted;
    std::vector<Body> m_bodies; ///< The positions before the step, packed for the inner loop.
    std::vector<std::size_t> m_cellStarts;
};

} // namespace lifebench::bench
