#include "core/forces/stepper.h"

#include "core/forces/motion.h"
#include "core/support/parallel.h"

namespace lifebench::forces {
namespace {

/// Rows in which a block is about square have the fewest candidates. They stay within a few radii of that, since
/// particles crowd, and a whole number of them spans the radius.
RowGrid rowsFor(const Settings& settings, float radius, std::size_t count) {
    const double reach = radius * 1.001 + 1e-3;
    const double blocks = 1 + static_cast<double>(count) / blockSize;
    const double square =
        sideOf(settings.width / blocks * settings.height * (settings.depth > 0 ? settings.depth : 1), settings.axes());
    const double height =
        square > reach ? std::min(square, 2 * reach) : reach / std::min(std::round(reach / square), 4.0);
    const auto down = static_cast<int>(std::clamp(settings.height / height, 1.0, std::min(4096.0, blocks)));
    return {down, static_cast<int>(std::clamp(settings.depth / height, 1.0, std::min(4096.0, blocks / down)))};
}

/// How many particles make a task worth handing to another thread.
std::size_t grainOf(const ForcePass& pass) {
    constexpr double pairsPerTask = 300'000;
    constexpr double pairsPerMove = 120; // What a particle costs apart from the square that its radius spans.
    const double side = 2.0 * pass.radius();
    auto candidates = static_cast<double>(pass.sources.size());
    for (std::size_t axis = 0; axis < pass.settings.axes(); ++axis) {
        candidates *= std::min(1.0, side / pass.settings.size(axis));
    }
    return std::max(blockSize, static_cast<std::size_t>(pairsPerTask / (candidates + pairsPerMove)));
}

/// Writes the next state of `particles` into `next`, in the order of their slots: that keeps the next sort in cache.
template <std::size_t Axes>
bool runPass(const ForcePass& pass, const Motion& motion, const Particles<Axes>& particles, Particles<Axes>& next,
             const Interrupt& interrupt) {
    next.resize(particles.size());
    std::atomic<bool> abandoned = false;
    parallelFor(particles.size(), grainOf(pass), [&](std::size_t begin, std::size_t end) {
        const bool finished = pass.moved.forEachBlock(begin, end, [&](Block block) {
            if (interrupt.requested()) {
                return false;
            }
            advanceBlock(pass, motion, block, particles, next);
            return true;
        });
        if (!finished) {
            abandoned = true;
        }
    });
    return !abandoned;
}

} // namespace

template <std::size_t Axes>
Stepper<Axes>::Stepper(Settings settings, Seed seed)
    : m_settings(std::move(settings)), m_seed(seed), m_coefficients(m_settings) {}

template <std::size_t Axes> void Stepper<Axes>::setSettings(Settings settings) {
    m_settings = std::move(settings);
    m_coefficients = Coefficients(m_settings);
}

template <std::size_t Axes>
bool Stepper<Axes>::advance(Particles<Axes>& particles, std::int64_t step, const Interrupt& interrupt,
                            const Bodies* bodies) {
    return m_settings.update == Update::ByPair ? advanceByPair(particles, step, interrupt)
                                               : advanceTogether(particles, step, interrupt, bodies);
}

template <std::size_t Axes>
bool Stepper<Axes>::advanceTogether(Particles<Axes>& particles, std::int64_t step, const Interrupt& interrupt,
                                    const Bodies* bodies) {
    const RowGrid rows = rowsFor(m_settings, m_settings.largestRadius, particles.size());
    m_moved.sort(particles, m_settings, rows);
    if (bodies != nullptr) {
        m_bodyInSlot.resize(particles.size() + blockSize);
        for (std::size_t slot = 0; slot < particles.size(); ++slot) {
            m_bodyInSlot[slot] = bodies->ofParticle[m_moved.origin(slot)];
        }
    }
    const ForcePass pass{m_settings, m_coefficients, m_moved, m_moved, std::nullopt, bodies, m_bodyInSlot.data()};
    if (!runPass(pass, Motion(m_settings, m_seed, step, 0), particles, m_next, interrupt)) {
        return false;
    }
    particles.swap(m_next);
    return true;
}

template <std::size_t Axes>
bool Stepper<Axes>::advanceByPair(Particles<Axes>& particles, std::int64_t step, const Interrupt& interrupt) {
    std::vector<Particles<Axes>> bySpecies(m_settings.species);
    for (const Particle<Axes>& particle : particles) {
        bySpecies[particle.species].push_back(particle);
    }
    for (std::uint64_t number = 0; const SpeciesPair pair : m_settings.passes) {
        Particles<Axes>& moved = bySpecies[pair.moved];
        const RowGrid rows = rowsFor(m_settings, m_settings.rule(pair).radius, moved.size());
        m_moved.sort(moved, m_settings, rows);
        const bool amongThemselves = pair.moved == pair.source;
        if (!amongThemselves) {
            m_sources.sort(bySpecies[pair.source], m_settings, rows);
        }
        const ForcePass pass{m_settings, m_coefficients, m_moved, amongThemselves ? m_moved : m_sources, pair};
        if (!runPass(pass, Motion(m_settings, m_seed, step, number++), moved, m_next, interrupt)) {
            return false;
        }
        moved.swap(m_next);
    }
    particles.clear();
    for (const Particles<Axes>& group : bySpecies) {
        particles.insert(particles.end(), group.begin(), group.end());
    }
    return true;
}

template class Stepper<2>;
template class Stepper<3>;

} // namespace lifebench::forces
