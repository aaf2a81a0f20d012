#include "core/models/ecosystem/bites.h"

#include "core/forces/neighborhood.h"
#include "core/support/parallel.h"

namespace lifebench::ecosystem {
namespace {

constexpr std::uint32_t noVictim = std::numeric_limits<std::uint32_t>::max();

std::uint32_t victimOf(std::size_t mouth, const forces::Strips& strips, const forces::Bodies& bodies,
                       const Habitat& habitat) {
    const float* const xs = strips.positions(0);
    const float* const ys = strips.positions(1);
    const forces::Neighborhood<2> near(habitat.physics, strips.grid(),
                                       {{{xs[mouth], xs[mouth]}, {ys[mouth], ys[mouth]}}}, habitat.biteReach);
    const auto gap = [](float from, float to, float size) {
        return std::min(std::abs(to - from), size - std::abs(to - from));
    };
    const std::uint32_t own = bodies.ofParticle[strips.origin(mouth)];
    std::pair best(habitat.biteReach * habitat.biteReach, noVictim);
    for (int row = near.rows.begin; row < near.rows.end; ++row) {
        for (const forces::Strips::Slots run : near.runsIn(strips, forces::cellInWorld(row, strips.grid().down))) {
            for (std::size_t slot = run.begin; slot < run.end; ++slot) {
                const auto other = static_cast<std::uint32_t>(strips.origin(slot));
                if (bodies.ofParticle[other] != own && strips.species()[slot] != mouthKind) {
                    const float across = gap(xs[mouth], xs[slot], habitat.physics.width);
                    const float down = gap(ys[mouth], ys[slot], habitat.physics.height);
                    best = std::min(best, {across * across + down * down, other});
                }
            }
        }
    }
    return best.second;
}

} // namespace

std::optional<std::vector<Bite>> findBites(const forces::Strips& strips, const forces::Bodies& bodies,
                                           const Habitat& habitat, const Interrupt& interrupt) {
    constexpr std::size_t particlesPerTask = 8192;
    constexpr std::size_t slotsBetweenChecks = 64;
    std::vector<std::uint32_t> victims(strips.size(), noVictim);
    std::atomic<bool> abandoned = false;
    parallelFor(strips.size(), particlesPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t slot = begin; slot < end; ++slot) {
            if (slot % slotsBetweenChecks == 0 && interrupt.requested()) {
                abandoned = true;
                return;
            }
            if (strips.species()[slot] == mouthKind) {
                victims[strips.origin(slot)] = victimOf(slot, strips, bodies, habitat);
            }
        }
    });
    if (abandoned) {
        return std::nullopt;
    }
    std::vector<Bite> bites;
    for (std::uint32_t mouth = 0; mouth < victims.size(); ++mouth) {
        if (victims[mouth] != noVictim) {
            bites.push_back({mouth, victims[mouth]});
        }
    }
    return bites;
}

} // namespace lifebench::ecosystem
