#pragma once

#include "core/parameters/parameter_table.h"

namespace lifebench::evolution {

/// How a model scores its individuals, which decides the strategies that it can run.
enum class Scoring : std::uint8_t {
    OneByOne,
    Together ///< All at once, inside their world. A child has no score until it has taken a place, and no descriptor.
};

/// The keys that Strategy reads, but for `diagnostics`. A model may also declare the flag `crossover`.
std::vector<ParameterSpec> strategyParameters(Label group, const QString& defaultSelection, double mostChildren);

/// Throws InputError, with the reason, unless the strategy can work on this many individuals.
void requireRunnable(const Parameters& parameters, std::size_t living, Scoring scoring);

/// For EvolutionInfo, where the parameter `population` counts the first generation.
std::int64_t populationWithin(const Parameters& parameters, std::int64_t budget);

} // namespace lifebench::evolution
