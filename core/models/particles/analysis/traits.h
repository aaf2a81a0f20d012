#pragma once

#include "core/run/simulation.h"

namespace lifebench::particles {

/// How a world looks and moves at the end of its run. No weight or band enters, so ranking again needs no run.
struct Traits {
    std::vector<double> speeds; ///< The mean speed in px a step, at each look.
    double gathering = 0;       ///< Cohesion, where a uniform scatter has about 1.
    double crowding = 0;        ///< How many of its own species are near a particle, where a uniform scatter has 1.
    double mixing = 0;          ///< How many near pairs are of two species, where a blind mixture has 1.
    double body = 0;            ///< The share of the particles that no other hides.
    double atWalls = 0;         ///< The share that lie at a wall.
    double travel = 0;          ///< The mean net distance moved, in px a step.
    double moving = 0;          ///< The share that have moved far enough to have new surroundings.
    double lasting = 0;         ///< The share of near pairs that are still near.

    [[nodiscard]] double speed() const;

    bool operator==(const Traits&) const = default;
};

/// The mean speed in a population table, in px a step.
double meanSpeed(const DataTable& population, const Parameters& world);

/// What is seen at the end of a run.
struct Sighting {
    DataTable before; ///< The population, `gap` steps before the end.
    DataTable after;
    Step gap = 0;
    double cohesion = 0;
    std::vector<double> speeds;
};

/// The mean net distance moved between the two populations, in px a step.
double meanTravel(const Sighting& sighting, const Parameters& world);

/// How many particles there are, on average, in the body that a particle belongs to. A loose one counts as 1.
double bodySize(const DataTable& population, const Parameters& world);

Traits traitsOf(const Sighting& sighting, const Parameters& world);

} // namespace lifebench::particles
