#pragma once

#include "core/models/floys/flock_settings.h"

namespace lifebench::floys {

/// Fills every slot with any Floy; itself and repeats are allowed.
void drawSlots(Flock& flock, Random random);

/// Chooses neighbours and moves each Floy in id order, in place, so that later ones see what earlier ones did.
/// Returns how many hit a wall, or nothing if it was interrupted, which leaves the flock half moved.
std::optional<int> stepFlock(Flock& flock, const FlockSettings& settings, Seed seed, Step step,
                             const Interrupt& interrupt);

} // namespace lifebench::floys
