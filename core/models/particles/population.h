#pragma once

#include "core/models/particles/particle.h"
#include "core/models/particles/settings.h"
#include "core/support/packed.h"
#include "core/support/random.h"

namespace lifebench::particles {

/// The particles of a fresh run, by id.
std::vector<Particle> startingPopulation(const Parameters& parameters, Seed seed);

/// Throws InputError, naming the particle, unless every row fits this world.
std::vector<Particle> populationFromTable(const DataTable& table, const Settings& settings);

/// The cells of the population table, by id.
std::vector<double> populationCells(const std::vector<Particle>& particles);

/// Whether a run of this world could have made the particle, whatever its id.
bool fitsWorld(const Particle& particle, const Settings& settings);

/// Reads a packed list of particles, by id. Throws InputError unless it fits this world.
std::vector<Particle> unpackPopulation(Unpacker& bytes, const Settings& settings);

} // namespace lifebench::particles
