#pragma once

#include "core/models/creatures/body.h"

#include <span>

namespace lifebench::creatures {

/// A body under way. Once it is no longer sound, the rest of it means nothing.
struct Runner {
    Body body;
    const Genome* genome;
    bool sound = true;

    void advance(const Physics& physics, StepSpan steps) {
        sound = sound && creatures::advance(body, *genome, physics, steps);
    }
};

/// How many bodies the present instruction set moves at once.
std::size_t lockstepWidth();

/// Does to each sound runner, bit for bit, what `advance` does. Bodies of like size waste the least work.
void advanceTogether(std::span<Runner> runners, const Physics& physics, StepSpan steps);

} // namespace lifebench::creatures
