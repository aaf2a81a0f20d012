#pragma once

#include "core/parameters/parameter_table.h"

namespace lifebench::evolution {

/// How a model scores its individuals, which decides the methods that it can run.
enum class Scoring : std::uint8_t {
    OneByOne,
    Together ///< All at once, inside their world. A child has no score until it has taken a place, and no descriptor.
};

/// Whether the algorithm is a selection with a survival. Only that has the diagnostics.
bool isGenetic(const Parameters& parameters);

/// The chance that a child has two parents, in an algorithm that crosses.
double crossoverRateOf(const Parameters& parameters);

/// False if the survival chooses the parents itself, or the algorithm is not the genetic one.
bool heedsSelection(const Parameters& parameters);

/// The keys that GeneticAlgorithm reads. A model may also declare the flag `crossover`.
std::vector<ParameterSpec> geneticParameters(Label group, const QString& defaultSelection, double mostChildren);

/// Throws InputError, with the reason, unless it can work on this many individuals.
void requireRunnable(const Parameters& parameters, std::size_t living, Scoring scoring);

} // namespace lifebench::evolution
