#pragma once

#include "core/forces/forces.h"
#include "core/support/random.h"

namespace lifebench::forces {

/// The first key of the noise's random streams, which a model must leave free. The value is part of every result.
constexpr std::uint64_t noiseStream = 3;

/// What the particles' move in one pass reads, apart from the settings.
struct Motion {
    /// `pass` numbers the passes of a by-pair update, so that each draws its own noise.
    Motion(const Settings& settings, Seed seed, std::int64_t step, std::uint64_t pass);

    float speedLimit;
    Seed noiseSeed;
};

/// Sums the forces on a block of `particles`, as `pass.moved` sorted them, and writes their next state into the
/// block's slots of `next`.
void advanceBlock(const ForcePass& pass, const Motion& motion, Block block, const Particles<2>& particles,
                  Particles<2>& next);
void advanceBlock(const ForcePass& pass, const Motion& motion, Block block, const Particles<3>& particles,
                  Particles<3>& next);

} // namespace lifebench::forces
