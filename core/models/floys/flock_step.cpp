#include "core/models/floys/flock_step.h"

#include "core/models/floys/nearest_floys.h"

#include <hwy/cache_control.h>

#include <cmath>
#include <limits>

namespace lifebench::floys {
namespace {

constexpr double energyPerBite = 10;
constexpr double energyPerSpeed = 0.01;
constexpr double safetyPerMate = 10;

class Mover {
public:
    Mover(Flock& flock, const FlockSettings& settings) : m_flock(flock), m_settings(settings) {}

    /// Returns whether it hit a wall.
    bool move(FloyId id) {
        Floy& self = m_flock.floys[id];
        Heredity* const heredity = id < m_flock.heredity.size() ? &m_flock.heredity[id] : nullptr;
        const Traits& traits = m_settings.evolving
                                   ? m_ownTraits = traitsOf(heredity != nullptr ? heredity->genes : usualGenes())
                                   : m_settings.traits;
        chooseNeighbors(id);
        for (const FloyId neighbor : m_flock.slotsOf(id)) {
            Floy& other = m_flock.floys[neighbor];
            const double apart = distance(self, other);
            steer(self, other, factor(self, other, apart, traits), traits);
            if (heredity != nullptr && neighbor != id) {
                earn(*heredity, other, apart);
            }
        }
        const bool hitWall = travel(self, traits);
        if (heredity != nullptr) {
            heredity->energy -= energyPerSpeed * std::sqrt(squaredDistance(self.velocity, {}));
        } else if (self.isStranger() && self.energy < 1 && !m_settings.evolving) {
            self.role = Role::Defeated;
        }
        return hitWall;
    }

private:
    /// Squared, in pixels. The original first cuts each offset to a whole number.
    [[nodiscard]] double distance(const Floy& a, const Floy& b) const {
        if (m_settings.article) {
            return squaredDistance(a.position, b.position);
        }
        const auto squared = [&](std::size_t axis) {
            const auto offset = static_cast<double>(static_cast<std::int64_t>(a.position[axis] - b.position[axis]));
            return offset * offset;
        };
        return squared(0) + squared(1) + squared(2);
    }

    /// A neighbour gives way to any of its own neighbours that is nearer than it is, or is a stranger.
    void chooseNeighbors(FloyId id) {
        const Floy& self = m_flock.floys[id];
        const std::span<FloyId> slots = m_flock.slotsOf(id);
        for (FloyId& slot : slots) {
            const double toOccupant = distance(self, m_flock.floys[slot]);
            for (const FloyId& candidate : m_flock.slotsOf(slot)) {
                const Floy& other = m_flock.floys[candidate];
                const bool allowed = !m_settings.article || candidate != id;
                slot = allowed && (distance(self, other) < toOccupant || other.isStranger()) ? candidate : slot;
            }
        }
        for (FloyId& slot : slots) {
            slot = slot == id ? slots.front() : slot;
        }
    }

    /// How strongly `self` is drawn to `other`. Outside evolution, a stranger also pays here for being too close.
    float factor(Floy& self, const Floy& other, double apart, const Traits& traits) const {
        if (apart == 0) {
            return 0;
        }
        const bool near = apart < traits[CollisionDistance];
        if (!self.isStranger()) {
            const Gene toLocal = near ? NearLocal : FarLocal;
            const Gene toStranger = near ? NearStranger : FarStranger;
            return traits[other.isStranger() ? toStranger : toLocal];
        }
        if (other.isStranger()) {
            const float far = m_settings.article ? 1 : 0;
            return near ? -1 : far;
        }
        self.energy -= near && !m_settings.evolving ? 1 : 0;
        return traits[near ? NearAsStranger : FarAsStranger];
    }

    void steer(Floy& self, const Floy& other, float strength, const Traits& traits) const {
        const float change = traits[strength > 0 ? Approach : Retreat] * strength;
        for (std::size_t axis = 0; axis < m_settings.dimensions; ++axis) {
            self.velocity[axis] += other.position[axis] > self.position[axis] ? change : -change;
        }
    }

    /// The world's collision distance counts here, not the Floy's gene, or evolution would just raise the gene.
    void earn(Heredity& heredity, Floy& other, double apart) const {
        const double reach = m_settings.traits[CollisionDistance];
        if (!other.isStranger()) {
            heredity.safety += apart < reach ? safetyPerMate : safetyPerMate * reach / std::max(apart + reach, 1e-9);
        } else if (apart > 0 && apart < reach) {
            heredity.bites += heredity.bites < std::numeric_limits<std::int32_t>::max() ? 1 : 0;
            heredity.energy += energyPerBite;
            other.energy -= 1;
        }
    }

    bool travel(Floy& self, const Traits& traits) const {
        bool hitWall = false;
        for (std::size_t axis = 0; axis < m_settings.dimensions; ++axis) {
            float& position = self.position[axis];
            float& velocity = self.velocity[axis];
            const float size = m_settings.size[axis];
            velocity = std::clamp(velocity, -traits[MaxSpeed], traits[MaxSpeed]);
            if (position < 0 || position > size) {
                velocity = position < 0 ? traits[BounceSpeed] : -traits[BounceSpeed];
                hitWall = true;
            }
            if (!self.isStranger() && position != size / 2) {
                velocity += position < size / 2 ? traits[CenterAttraction] : -traits[CenterAttraction];
            }
            position += velocity;
        }
        return hitWall;
    }

    Flock& m_flock;
    const FlockSettings& m_settings;
    Traits m_ownTraits{};
};

/// Neighbours lie anywhere in memory, so those of later Floys, and then theirs, are asked for ahead of time.
HWY_INLINE void prefetchFor(const Flock& flock, std::size_t id) {
    constexpr std::size_t lead = 8;
    if (id + 2 * lead >= flock.floys.size()) {
        return;
    }
    for (const FloyId neighbor : flock.slotsOf(id + 2 * lead)) {
        hwy::Prefetch(&flock.floys[neighbor]);
        hwy::Prefetch(flock.slotsOf(neighbor).data());
    }
    for (const FloyId neighbor : flock.slotsOf(id + lead)) {
        for (const FloyId candidate : flock.slotsOf(neighbor)) {
            hwy::Prefetch(&flock.floys[candidate]);
        }
    }
}

} // namespace

void drawSlots(Flock& flock, Random random) {
    for (FloyId& slot : flock.slots) {
        slot = random.below(static_cast<FloyId>(flock.floys.size()));
    }
}

std::optional<int> stepFlock(Flock& flock, const FlockSettings& settings, Seed seed, Step step,
                             const Interrupt& interrupt) {
    Random whim(seed, {FreeWillStream, static_cast<std::uint64_t>(step)});
    if (whim.chance(settings.freeWill)) {
        drawSlots(flock, whim);
    } else if (settings.article) {
        flock.slots = nearestFloys(flock.floys, flock.slotsEach, settings.dimensions);
    }
    Mover mover(flock, settings);
    int wallHits = 0;
    for (FloyId id = 0; id < flock.floys.size(); ++id) {
        if (id % 256 == 0 && interrupt.requested()) {
            return std::nullopt;
        }
        prefetchFor(flock, id);
        wallHits += mover.move(id) ? 1 : 0;
    }
    return wallHits;
}

} // namespace lifebench::floys
