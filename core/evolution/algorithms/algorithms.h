#pragma once

#include "core/evolution/algorithm.h"
#include "core/parameters/parameter_table.h"

namespace lifebench::evolution {

/// One choice of the parameter `algorithm`.
struct AlgorithmKind {
    QString key;
    Label label;
    std::unique_ptr<Algorithm> (*create)(const Parameters&);
    /// Throws InputError, with the reason, unless it can run under these parameters on genes with these bounds.
    void (*check)(const Parameters&, const Bounds&);
    std::vector<ParameterSpec> parameters{}; ///< Its own keys. Those of `genetic` depend on the model.
};

AlgorithmKind geneticKind();

const AlgorithmKind& algorithmKindOf(const Parameters& parameters);

inline std::unique_ptr<Algorithm> algorithmOf(const Parameters& parameters) {
    return algorithmKindOf(parameters).create(parameters);
}

/// `algorithm`, and the keys of every algorithm, for a model that scores one individual at a time.
std::vector<ParameterSpec> algorithmParameters(Label group, const QString& defaultSelection, double mostChildren);

/// For EvolutionInfo, where the parameter `population` counts the first generation.
std::int64_t populationWithin(const Parameters& parameters, std::int64_t budget);

} // namespace lifebench::evolution
