#pragma once

#include "core/evolution/algorithm.h"
#include "core/evolution/front.h"

namespace lifebench::evolution {

/// All that knows what a genome is. It never changes, and several threads may use it at once.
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
    virtual bool score(std::span<Individual> individuals, Needs needs, const Interrupt& interrupt) const = 0;

    /// Of one that was scored with these needs.
    [[nodiscard]] virtual Evaluation evaluationOf(const Individual& individual, Needs needs) const = 0;

    /// Gives what they lack to those that were scored with fewer needs. Their fitness stays. False if interrupted.
    virtual bool complete(std::span<std::shared_ptr<const Individual>> /*individuals*/, Needs /*needs*/,
                          const Interrupt& /*interrupt*/) const {
        return true;
    }

    /// Between the genomes.
    [[nodiscard]] virtual double distance(const Individual& a, const Individual& b) const = 0;

    /// The least fitness that counts as a solution, where that is known.
    [[nodiscard]] virtual std::optional<double> goal() const { return std::nullopt; }

    /// Empty unless there are several, which every Evaluation then has.
    [[nodiscard]] virtual Objectives objectives() const { return {}; }

    // Where a genome is a list of numbers, an algorithm can read and make genes itself. Elsewhere there are no bounds.

    [[nodiscard]] virtual Bounds bounds() const { return {}; }
    [[nodiscard]] virtual std::vector<double> genesOf(const Individual& /*individual*/) const { return {}; }
    /// Each is taken to the nearest value that it can have.
    [[nodiscard]] virtual Individual withGenes(std::span<const double> /*genes*/) const { return {}; }
};

} // namespace lifebench::evolution
