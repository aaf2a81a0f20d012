#include "tests/bench/particles_baseline.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lifebench::bench {

using particles::Particle;

namespace {

float nearestImage(float offset, float size) {
    if (offset > size / 2) {
        return offset - size;
    }
    return offset < -size / 2 ? offset + size : offset;
}

} // namespace

PlainParticles::PlainParticles(particles::Settings settings, std::vector<Particle> particles)
    : m_settings(std::move(settings)), m_columns(static_cast<int>(m_settings.width / m_settings.largestRadius)),
      m_rows(static_cast<int>(m_settings.height / m_settings.largestRadius)), m_particles(std::move(particles)),
      m_sorted(m_particles.size()), m_bodies(m_particles.size()) {}

int PlainParticles::columnOf(float x) const {
    return std::min(static_cast<int>(x / m_settings.width * static_cast<float>(m_columns)), m_columns - 1);
}

int PlainParticles::rowOf(float y) const {
    return std::min(static_cast<int>(y / m_settings.height * static_cast<float>(m_rows)), m_rows - 1);
}

std::size_t PlainParticles::cellAt(int column, int row) const {
    const int cell = (row + m_rows) % m_rows * m_columns + (column + m_columns) % m_columns;
    return static_cast<std::size_t>(cell);
}

void PlainParticles::sortIntoCells() {
    m_cellStarts.assign(cellAt(-1, -1) + 2, 0);
    for (const Particle& p : m_particles) {
        ++m_cellStarts[cellAt(columnOf(p.x), rowOf(p.y)) + 1];
    }
    std::partial_sum(m_cellStarts.begin(), m_cellStarts.end(), m_cellStarts.begin());
    std::vector<std::size_t> next = m_cellStarts;
    for (const Particle& p : m_particles) {
        const std::size_t slot = next[cellAt(columnOf(p.x), rowOf(p.y))]++;
        m_sorted[slot] = p;
        m_bodies[slot] = {p.x, p.y, p.species};
    }
    m_particles.swap(m_sorted);
}

void PlainParticles::move(Particle& particle) const {
    const particles::Settings& s = m_settings;
    const float radius = s.largestRadius;
    const float core = s.rules[0].innerRadius / radius;
    float forceX = 0;
    float forceY = 0;
    const int column = columnOf(particle.x);
    const int row = rowOf(particle.y);
    for (int near = 0; near < 9; ++near) {
        const std::size_t cell = cellAt(column + near % 3 - 1, row + near / 3 - 1);
        for (std::size_t j = m_cellStarts[cell]; j < m_cellStarts[cell + 1]; ++j) {
            const float dx = nearestImage(m_bodies[j].x - particle.x, s.width);
            const float dy = nearestImage(m_bodies[j].y - particle.y, s.height);
            const float squared = dx * dx + dy * dy;
            if (squared > radius * radius || squared < s.minDistance * s.minDistance) {
                continue;
            }
            const float distance = std::sqrt(squared);
            const float u = distance / radius;
            const float strength = s.rule({particle.species, m_bodies[j].species}).strength;
            const float force = u < core ? u / core - 1 : strength * (1 - std::abs(2 * u - 1 - core) / (1 - core));
            const float scale = force / distance;
            forceX += scale * dx;
            forceY += scale * dy;
        }
    }
    particle.vx = (particle.vx + forceX * s.forceScale * s.dt) * s.friction;
    particle.vy = (particle.vy + forceY * s.forceScale * s.dt) * s.friction;
    const float speed = std::sqrt(particle.vx * particle.vx + particle.vy * particle.vy);
    if (speed > s.maxSpeed) {
        particle.vx *= s.maxSpeed / speed;
        particle.vy *= s.maxSpeed / speed;
    }
    particle.x += particle.vx * s.dt;
    particle.y += particle.vy * s.dt;
    particle.x -= s.width * std::floor(particle.x / s.width);
    particle.y -= s.height * std::floor(particle.y / s.height);
}

void PlainParticles::step() {
    sortIntoCells();
    for (Particle& particle : m_particles) {
        move(particle);
    }
}

} // namespace lifebench::bench
