#pragma once

#include "core/models/particles/particle.h"
#include "core/models/particles/settings.h"
#include "core/support/packed.h"
#include "core/support/random.h"

namespace lifebench::particles {

/// The particles of a fresh run, by id.
template <std::size_t Axes> Particles<Axes> startingPopulation(const Parameters& parameters, Seed seed);

/// Throws InputError, naming the particle, unless every row fits this world.
template <std::size_t Axes> Particles<Axes> populationFromTable(const DataTable& table, const Settings& settings);

/// The cells of the population table, by id.
template <std::size_t Axes> std::vector<double> populationCells(const Particles<Axes>& particles);

/// Whether a run of this world could have made the particle, whatever its id.
template <std::size_t Axes> bool fitsWorld(const Particle<Axes>& particle, const Settings& settings);

/// Reads a packed list of particles, by id. Throws InputError unless it fits this world.
template <std::size_t Axes> Particles<Axes> unpackPopulation(Unpacker& bytes, const Settings& settings);

} // namespace lifebench::particles
