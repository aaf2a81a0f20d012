#pragma once

#include "core/forces/torus.h"
#include "core/models/ecosystem/genome.h"
#include "core/parameters/parameters.h"

namespace lifebench::ecosystem {

using forces::Place;

/// In millionths, so that every sum is exact in any order.
using Energy = std::int64_t;
constexpr double energyUnit = 1e6;

/// A particle this far from its organism's centre is lost, in px.
constexpr double bodyReach = 36;
constexpr std::uint32_t smallestBody = 3;

/// This follows the order of the choices in the parameter table.
enum class GroundLayout : std::uint8_t { Even, Halves, Oases, Stripes };

/// All that a step reads of the parameters.
struct Habitat {
    static Habitat from(const Parameters& parameters);

    [[nodiscard]] forces::Torus torus() const { return forces::Torus(physics); }

    forces::Settings physics;
    GroundLayout layout;
    Energy regrowth;
    Energy richRegrowth;
    Energy foodCapacity;
    Energy graze;
    Energy bite;
    double biteYield;
    float biteReach;
    Energy upkeep;
    Energy particleUpkeep;
    std::int64_t lifespan;
    Mutation mutation;
    std::size_t maxParticles;
};

} // namespace lifebench::ecosystem
