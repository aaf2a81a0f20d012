#pragma once

#include "core/forces/bodies.h"
#include "core/forces/strips.h"
#include "core/models/ecosystem/habitat.h"
#include "core/support/interrupt.h"

namespace lifebench::ecosystem {

/// Both are places in the list of particles.
struct Bite {
    std::uint32_t mouth;
    std::uint32_t victim;
};

/// For each mouth, in the order of the list, the nearest grazing particle of another body within reach. Of two that are
/// as near, it is the earlier. Empty if interrupted.
std::optional<std::vector<Bite>> findBites(const forces::Strips& strips, const forces::Bodies& bodies,
                                           const Habitat& habitat, const Interrupt& interrupt);

} // namespace lifebench::ecosystem
