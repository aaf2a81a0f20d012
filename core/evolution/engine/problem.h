#pragma once

#include "core/evolution/scores.h"
#include "core/support/interrupt.h"
#include "core/support/random.h"

namespace lifebench::evolution {

/// All that knows what a genome is. Several threads may draw and vary at once.
template <typename Individual> class Problem {
public:
    virtual ~Problem() = default;

    /// One of the first generation.
    [[nodiscard]] virtual Individual founder(Random& random) const = 0;
    /// One without parents in a later generation.
    [[nodiscard]] virtual Individual newcomer(Random& random) const { return founder(random); }
    /// Crosses the two, if there is a second, and mutates the result.
    [[nodiscard]] virtual Individual child(const Individual& first, const Individual* second, Random& random) const = 0;
    /// Returns false if it was interrupted.
    virtual bool score(std::span<Individual> individuals, const Interrupt& interrupt) const = 0;

    /// Between the genomes.
    [[nodiscard]] virtual double distance(const Individual& a, const Individual& b) const = 0;
    /// Partial scores, of which there is at least one.
    [[nodiscard]] virtual std::vector<double> cases(const Individual& individual) const = 0;
    [[nodiscard]] virtual Descriptor descriptor(const Individual& individual) const = 0;
};

} // namespace lifebench::evolution
