#pragma once

#include "core/models/problems/solution.h"
#include "core/parameters/parameters.h"

namespace lifebench::problems {

/// The items of the problem `knapsack`. A gene says whether its item is packed.
struct Knapsack {
    struct Item {
        int weight = 0;
        int value = 0;
    };

    /// Weights and values are whole numbers from 1 to 100, drawn from `instance`.
    explicit Knapsack(const Parameters& parameters);

    /// The sums over the items that are packed.
    [[nodiscard]] Item loadOf(const Genome& genome) const;

    std::vector<Item> items;
    int room = 0; ///< Half the weight of all.
};

} // namespace lifebench::problems
