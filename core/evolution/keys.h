#pragma once

#include "core/parameters/key.h"

namespace lifebench::evolution::keys {

constexpr Key<Choice> algorithm{"algorithm"};
constexpr Key<int> children{"children"};
constexpr Key<int> cmaChildren{"cma_children"};
constexpr Key<double> cmaStep{"cma_step"};
constexpr Key<bool> crossover{"crossover"};
constexpr Key<double> crossoverRate{"crossover_rate"};
constexpr Key<double> deCrossover{"de_crossover"};
constexpr Key<double> deScale{"de_scale"};
constexpr Key<bool> diagnostics{"diagnostics"};
constexpr Key<int> elite{"elite"};
constexpr Key<double> mutationRate{"mutation_rate"};
constexpr Key<QStringList> objectives{"objectives"};
constexpr Key<int> population{"population"};
constexpr Key<double> rankBase{"rank_base"};
constexpr Key<double> rankPressure{"rank_pressure"};
constexpr Key<NumberList> reference{"reference"};
constexpr Key<Choice> sampling{"sampling"};
constexpr Key<Choice> selection{"selection"};
constexpr Key<Choice> survival{"survival"};
constexpr Key<double> temperature{"temperature"};
constexpr Key<Choice> tolerance{"tolerance"};
constexpr Key<int> tournamentSize{"tournament_size"};
constexpr Key<double> truncation{"truncation"};

} // namespace lifebench::evolution::keys
