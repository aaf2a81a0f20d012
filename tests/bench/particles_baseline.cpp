#include "tests/bench/particles_baseline.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace lifebench::bench {

using particles::Particle;
using particles::Point;

namespace {

float nearestImage(float offset, float size) {
    if (offset > size / 2) {
        return offset - size;
    }
    return offset < -size / 2 ? offset + size : offset;
}

} // namespace

template <std::size_t Axes>
PlainParticles<Axes>::PlainParticles(particles::Settings settings, particles::Particles<Axes> particles)
    : m_settings(std::move(settings)), m_particles(std::move(particles)), m_sorted(m_particles.size()),
      m_bodies(m_particles.size()) {
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        m_size[axis] = m_settings.size(axis);
        m_cellCounts[axis] = static_cast<int>(m_size[axis] / m_settings.largestRadius);
    }
}

template <std::size_t Axes> auto PlainParticles<Axes>::cellOf(const Point<Axes>& position) const -> Cell {
    Cell cell;
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        const int count = m_cellCounts[axis];
        cell[axis] = std::min(static_cast<int>(position[axis] / m_size[axis] * static_cast<float>(count)), count - 1);
    }
    return cell;
}

template <std::size_t Axes> std::size_t PlainParticles<Axes>::indexOf(const Cell& cell) const {
    int index = 0;
    for (std::size_t axis = Axes; axis-- > 0;) {
        index = index * m_cellCounts[axis] + (cell[axis] + m_cellCounts[axis]) % m_cellCounts[axis];
    }
    return static_cast<std::size_t>(index);
}

template <std::size_t Axes> void PlainParticles<Axes>::sortIntoCells() {
    Cell last;
    last.fill(-1);
    m_cellStarts.assign(indexOf(last) + 2, 0);
    for (const Particle<Axes>& p : m_particles) {
        ++m_cellStarts[indexOf(cellOf(p.position)) + 1];
    }
    std::partial_sum(m_cellStarts.begin(), m_cellStarts.end(), m_cellStarts.begin());
    std::vector<std::size_t> next = m_cellStarts;
    for (const Particle<Axes>& p : m_particles) {
        const std::size_t slot = next[indexOf(cellOf(p.position))]++;
        m_sorted[slot] = p;
        m_bodies[slot] = {p.position, p.species};
    }
    m_particles.swap(m_sorted);
}

template <std::size_t Axes> Point<Axes> PlainParticles<Axes>::forceOn(const Particle<Axes>& particle) const {
    const particles::Settings& s = m_settings;
    const float radius = s.largestRadius;
    const float core = s.rules[0].innerRadius / radius;
    Point<Axes> sum{};
    const Cell home = cellOf(particle.position);
    for (int near = 0; near < (Axes == 2 ? 9 : 27); ++near) {
        Cell next = home;
        for (int digits = near; int& along : next) {
            along += std::exchange(digits, digits / 3) % 3 - 1;
        }
        const std::size_t cell = indexOf(next);
        for (std::size_t j = m_cellStarts[cell]; j < m_cellStarts[cell + 1]; ++j) {
            Point<Axes> offset;
            for (std::size_t axis = 0; axis < Axes; ++axis) {
                offset[axis] = nearestImage(m_bodies[j].position[axis] - particle.position[axis], m_size[axis]);
            }
            const float squared =
                std::inner_product(offset.begin() + 1, offset.end(), offset.begin() + 1, offset[0] * offset[0]);
            if (squared > radius * radius || squared < s.minDistance * s.minDistance) {
                continue;
            }
            const float distance = std::sqrt(squared);
            const float u = distance / radius;
            const float strength = s.rule({particle.species, m_bodies[j].species}).strength;
            const float force = u < core ? u / core - 1 : strength * (1 - std::abs(2 * u - 1 - core) / (1 - core));
            const float scale = force / distance;
            for (std::size_t axis = 0; axis < Axes; ++axis) {
                sum[axis] += scale * offset[axis];
            }
        }
    }
    return sum;
}

template <std::size_t Axes> void PlainParticles<Axes>::move(Particle<Axes>& particle) const {
    const particles::Settings& s = m_settings;
    const Point<Axes> force = forceOn(particle);
    Point<Axes>& velocity = particle.velocity;
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        velocity[axis] = (velocity[axis] + force[axis] * s.forceScale * s.dt) * s.friction;
    }
    const float speed = std::sqrt(std::inner_product(velocity.begin(), velocity.end(), velocity.begin(), 0.0F));
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        velocity[axis] *= speed > s.maxSpeed ? s.maxSpeed / speed : 1;
        float& position = particle.position[axis];
        position += velocity[axis] * s.dt;
        position -= m_size[axis] * std::floor(position / m_size[axis]);
    }
}

template <std::size_t Axes> void PlainParticles<Axes>::step() {
    sortIntoCells();
    for (Particle<Axes>& particle : m_particles) {
        move(particle);
    }
}

template class PlainParticles<2>;
template class PlainParticles<3>;

} // namespace lifebench::bench
