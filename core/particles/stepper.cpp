#include "core/particles/stepper.h"

#include "core/base/parallel.h"
#include "core/particles/motion.h"

namespace lifebench::particles {
namespace {

/// How many particles make a task worth handing to another thread.
std::size_t grainOf(const ForcePass& pass) {
    constexpr double pairsPerTask = 300'000;
    constexpr double pairsPerMove = 80; // What a particle costs apart from its pairs.
    const double candidates = pass.neighborhood.coverage() * static_cast<double>(pass.sources.size());
    return std::max(8 * blockSize, static_cast<std::size_t>(pairsPerTask / (candidates + pairsPerMove)));
}

/// Writes the next state of `particles` into `next`, in the order of their slots: that keeps the next sort in cache.
bool runPass(const ForcePass& pass, const Motion& motion, const std::vector<Particle>& particles,
             std::vector<Particle>& next, const Interrupt& interrupt) {
    next.resize(particles.size());
    std::atomic<bool> abandoned = false;
    parallelFor(particles.size(), grainOf(pass), [&](std::size_t slot, std::size_t end) {
        BlockForces forces{};
        for (int row = pass.moved.rowOfSlot(slot); slot < end; ++row) {
            const std::size_t rowEnd = std::min(end, pass.moved.rowEnd(row));
            while (slot < rowEnd) {
                if (interrupt.requested()) {
                    abandoned = true;
                    return;
                }
                const std::size_t count = sumForces(pass, row, slot, rowEnd, forces);
                for (std::size_t lane = 0; lane < count; ++lane, ++slot) {
                    next[slot] = motion.moved(particles[pass.moved.origin(slot)], forces.x[lane], forces.y[lane]);
                }
            }
        }
    });
    return !abandoned;
}

} // namespace

Stepper::Stepper(Settings settings, Seed seed)
    : m_settings(std::move(settings)), m_seed(seed), m_coefficients(coefficientsOf(m_settings)) {}

void Stepper::setSettings(Settings settings) {
    m_settings = std::move(settings);
    m_coefficients = coefficientsOf(m_settings);
}

bool Stepper::advance(std::vector<Particle>& particles, Step step, const Interrupt& interrupt) {
    return m_settings.update == Update::ByPair ? advanceByPair(particles, step, interrupt)
                                               : advanceTogether(particles, step, interrupt);
}

bool Stepper::advanceTogether(std::vector<Particle>& particles, Step step, const Interrupt& interrupt) {
    const Neighborhood neighborhood(m_settings, m_settings.largestRadius, particles.size());
    m_moved.sort(particles, m_settings.width, m_settings.height, neighborhood.rows());
    const ForcePass pass{m_settings, m_coefficients, neighborhood, m_moved, m_moved, std::nullopt};
    if (!runPass(pass, Motion(m_settings, m_seed, step, 0), particles, m_next, interrupt)) {
        return false;
    }
    particles.swap(m_next);
    return true;
}

bool Stepper::advanceByPair(std::vector<Particle>& particles, Step step, const Interrupt& interrupt) {
    std::vector<std::vector<Particle>> bySpecies(m_settings.species);
    for (const Particle& particle : particles) {
        bySpecies[particle.species].push_back(particle);
    }
    for (std::uint64_t number = 0; const SpeciesPair pair : m_settings.passes) {
        std::vector<Particle>& moved = bySpecies[pair.moved];
        const Neighborhood neighborhood(m_settings, m_settings.rule(pair).radius, moved.size());
        m_moved.sort(moved, m_settings.width, m_settings.height, neighborhood.rows());
        const bool amongThemselves = pair.moved == pair.source;
        if (!amongThemselves) {
            m_sources.sort(bySpecies[pair.source], m_settings.width, m_settings.height, neighborhood.rows());
        }
        const ForcePass pass{m_settings, m_coefficients, neighborhood, m_moved, amongThemselves ? m_moved : m_sources,
                             pair};
        if (!runPass(pass, Motion(m_settings, m_seed, step, number++), moved, m_next, interrupt)) {
            return false;
        }
        moved.swap(m_next);
    }
    particles.clear();
    for (const std::vector<Particle>& group : bySpecies) {
        particles.insert(particles.end(), group.begin(), group.end());
    }
    return true;
}

} // namespace lifebench::particles
