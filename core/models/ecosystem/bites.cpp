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
    // A body's particles stand together in the list, so no candidate's body need be looked up.
    const std::span<const std::uint32_t> owners(bodies.ofParticle);
    std::size_t first = strips.origin(mouth);
    std::size_t last = first;
    while (first > 0 && owners[first - 1] == owners[last]) {
        --first;
    }
    while (last + 1 < owners.size() && owners[last + 1] == owners[first]) {
        ++last;
    }
    // Floats that are not negative are in the order of their bits, so the least of these is found without a branch.
    const auto rank = [](float squaredDistance, std::size_t place) {
        return std::uint64_t{std::bit_cast<std::uint32_t>(squaredDistance)} << 32U | place;
    };
    std::uint64_t best = rank(habitat.biteReach * habitat.biteReach, noVictim);
    for (int row = near.rows.begin; row < near.rows.end; ++row) {
        for (const forces::Strips::Slots run : near.runsIn(strips, forces::cellInWorld(row, strips.grid().down))) {
            for (std::size_t slot = run.begin; slot < run.end; ++slot) {
                const std::size_t other = strips.origin(slot);
                const float across = gap(xs[mouth], xs[slot], habitat.physics.width);
                const float down = gap(ys[mouth], ys[slot], habitat.physics.height);
                const std::uint64_t isOwn = other - first <= last - first ? 1 : 0;
                const std::uint64_t isMouth = strips.species()[slot] == mouthKind ? 1 : 0;
                best = std::min(best, rank(across * across + down * down, other) | (isOwn | isMouth) << 63U);
            }
        }
    }
    return static_cast<std::uint32_t>(best);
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
