#pragma once

#include "core/models/creatures/trial/trial.h"
#include "core/support/interrupt.h"

namespace lifebench::creatures {

/// A place to try bodies in.
struct Venue {
    QString name;
    Conditions conditions;
};

/// The world of these parameters, then each plain environment, and under strict physics each kind of terrain.
/// All measure the distance. Under the original physics, the world's own terrain is left out.
std::vector<Venue> venuesFor(const Parameters& parameters, bool strict);

/// For each venue, the score of each body. Empty if it was interrupted.
std::vector<std::vector<Score>> scoresOn(std::span<const Venue> venues, std::span<const Genome> genomes,
                                         const Interrupt& interrupt = {});

} // namespace lifebench::creatures
