#pragma once

#include "core/evolution/algorithm.h"
#include "core/evolution/algorithms/genetic_parameters.h"
#include "core/parameters/parameter_table.h"

namespace lifebench::evolution {

/// Which of a model's own ways to vary a genome an algorithm uses.
enum class Variation : std::uint8_t { None, Mutation, MutationAndCrossover };

/// One choice of the parameter `algorithm`.
struct AlgorithmKind {
    QString key;
    Label label;
    Label summary{}; ///< That of `genetic` depends on its selection and survival.
    std::unique_ptr<Algorithm> (*create)(const Parameters&);
    /// Throws InputError, with the reason, unless it can run under these parameters on genes with these bounds.
    void (*check)(const Parameters&, const Bounds&) = nullptr;
    std::vector<ParameterSpec> parameters{}; ///< Its own keys. Those of `genetic` depend on the model.
    Variation variation = Variation::None;
    bool hasPopulation = true; ///< Otherwise it starts from one individual, and ignores the parameter `population`.
    bool needsReals = false;
    bool needsObjectives = false;
};

AlgorithmKind cmaEsKind();
AlgorithmKind differentialEvolutionKind();
AlgorithmKind geneticKind();
AlgorithmKind hillClimberKind();
AlgorithmKind nsga2Kind();
/// It stands for any class of the user's, and is not among those that are offered. See foreignNameIn.
const AlgorithmKind& foreignAlgorithmKind();

/// `genetic` in a model that has no such parameter.
const AlgorithmKind& algorithmKindOf(const Parameters& parameters);

inline std::unique_ptr<Algorithm> algorithmOf(const Parameters& parameters) {
    return algorithmKindOf(parameters).create(parameters);
}

/// `algorithm`, and the keys of every algorithm, for a model that scores one individual at a time.
std::vector<ParameterSpec> algorithmParameters(Label group, const QString& defaultSelection, double mostChildren);

/// Throws InputError, with the reason, unless the algorithm can run on such genes with this many objectives.
void requireSuitedAlgorithm(const Parameters& parameters, const Bounds& bounds, std::size_t objectives);

// For the `usedWhen` of a model's own keys.

bool usesPopulation(const Parameters& parameters);
bool usesMutation(const Parameters& parameters);
bool usesCrossover(const Parameters& parameters);

/// How many individuals a run starts with.
std::size_t firstGeneration(const Parameters& parameters);

/// The same for EvolutionInfo.
std::int64_t populationWithin(const Parameters& parameters, std::int64_t budget);

} // namespace lifebench::evolution
