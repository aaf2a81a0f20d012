#pragma once

#include "core/parameters/key.h"

namespace lifebench::problems::keys {

constexpr Key<bool> allowZeroWeights{"allow_zero_weights"};
constexpr Key<Choice> crossoverKind{"crossover_kind"};
constexpr Key<QString> fitness{"fitness"};
constexpr Key<double> high{"high"};
constexpr Key<int> instance{"instance"};
constexpr Key<int> k{"k"};
constexpr Key<int> length{"length"};
constexpr Key<double> low{"low"};
constexpr Key<double> mutationSize{"mutation_size"};
constexpr Key<Choice> problem{"problem"};

} // namespace lifebench::problems::keys
