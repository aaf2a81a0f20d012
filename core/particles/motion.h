#pragma once

#include "core/base/random.h"
#include "core/particles/particle.h"
#include "core/particles/settings.h"
#include "core/particles/streams.h"

#include <algorithm>
#include <cmath>

namespace lifebench::particles {

/// Turns the summed force on a particle into its next state.
class Motion {
public:
    /// `pass` numbers the passes of a by-pair update, so that each draws its own noise.
    Motion(const Settings& settings, Seed seed, Step step, std::uint64_t pass)
        : m_settings(settings), m_speedLimit(settings.maxSpeed > 0 ? settings.maxSpeed : speedCeiling),
          m_noiseSeed(Random(seed, {NoiseStream, static_cast<std::uint64_t>(step), pass}).next()) {}

    [[nodiscard]] Particle moved(Particle p, float forceX, float forceY) const {
        const Settings& s = m_settings;
        p.vx += forceX * s.forceScale * s.dt;
        p.vy += forceY * s.forceScale * s.dt;
        p.vx += (s.width / 2 - p.x) * s.centerPull;
        p.vy += (s.height / 2 - p.y) * s.centerPull;
        if (s.noise > 0) {
            Random random(m_noiseSeed, {p.id});
            p.vx += static_cast<float>(random.uniform() - 0.5) * s.noise;
            p.vy += static_cast<float>(random.uniform() - 0.5) * s.noise;
        }
        p.vx = settled(p.vx * s.friction);
        p.vy = settled(p.vy * s.friction);
        const float speedSquared = p.vx * p.vx + p.vy * p.vy;
        if (speedSquared > m_speedLimit * m_speedLimit) {
            const float share = m_speedLimit / std::sqrt(speedSquared);
            p.vx *= share;
            p.vy *= share;
        }
        p.travelX += moveAlong(p.x, p.vx, s.width);
        p.travelY += moveAlong(p.y, p.vy, s.height);
        return p;
    }

private:
    /// Friction alone would leave a resting particle a subnormal speed, which processors are slow with.
    static float settled(float velocity) { return std::abs(velocity) < 1e-15F ? 0 : velocity; }

    /// Moves along one axis, applies the boundary, and returns how far the particle really went.
    float moveAlong(float& position, float& velocity, float size) const {
        const float start = position;
        const float stride = velocity * m_settings.dt;
        position += stride;
        if (position >= 0 && position < size) {
            return stride;
        }
        if (m_settings.wraps()) {
            position = std::fmod(position, size); // Exact, so the same in every maths library.
            position += position < 0 ? size : 0;
            position = position < size ? position : 0;
            return stride;
        }
        if (m_settings.boundary == Boundary::Bounce && position != size) {
            velocity = -velocity;
        }
        position = std::clamp(position, 0.0F, size);
        return position - start;
    }

    const Settings& m_settings;
    float m_speedLimit;
    Seed m_noiseSeed;
};

} // namespace lifebench::particles
