#pragma once

#include "core/parameters/key.h"
#include "core/support/table.h"

namespace lifebench::problems::keys {

constexpr Key<bool> allowZeroWeights{"allow_zero_weights"};
constexpr Key<Choice> cases{"cases"};
constexpr Key<Table> cities{"cities"};
constexpr Key<Choice> crossoverKind{"crossover_kind"};
constexpr Key<double> distributionIndex{"distribution_index"};
constexpr Key<QString> fitness{"fitness"};
constexpr Key<NumberList> geneHighs{"gene_highs"};
constexpr Key<NumberList> geneLows{"gene_lows"};
constexpr Key<Choice> genes{"genes"};
constexpr Key<double> high{"high"};
constexpr Key<int> instance{"instance"};
constexpr Key<int> k{"k"};
constexpr Key<int> length{"length"};
constexpr Key<double> low{"low"};
constexpr Key<bool> minimize{"minimize"};
constexpr Key<double> mutationSize{"mutation_size"};
constexpr Key<double> optimum{"optimum"};
constexpr Key<double> precision{"precision"};
constexpr Key<Choice> problem{"problem"};
constexpr Key<bool> roundLegs{"round_legs"};
constexpr Key<Choice> variation{"variation"};

} // namespace lifebench::problems::keys
