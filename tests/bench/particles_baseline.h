#pragma once

#include "core/models/particles/particle.h"
#include "core/models/particles/settings.h"

namespace lifebench::bench {

/// The plain program that the step is measured against: particles sorted into square cells, and a scalar loop
/// over the 3 x 3 cells round each. It knows the core law on a torus at least three radii wide, and no other.
class PlainParticles {
public:
    PlainParticles(particles::Settings settings, std::vector<particles::Particle> particles);

    void step();

    [[nodiscard]] const std::vector<particles::Particle>& particles() const { return m_particles; }

private:
    struct Body {
        float x;
        float y;
        std::uint32_t species;
    };

    [[nodiscard]] int columnOf(float x) const;
    [[nodiscard]] int rowOf(float y) const;
    [[nodiscard]] std::size_t cellAt(int column, int row) const;
    void sortIntoCells();
    void move(particles::Particle& particle) const;

    particles::Settings m_settings;
    int m_columns;
    int m_rows;
    std::vector<particles::Particle> m_particles;
    std::vector<particles::Particle> m_sorted;
    std::vector<Body> m_bodies; ///< The positions before the step, packed for the inner loop.
    std::vector<std::size_t> m_cellStarts;
};

} // namespace lifebench::bench
