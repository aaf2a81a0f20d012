#pragma once

#include "core/evolution/algorithms/algorithms.h"
#include "core/models/problems/solution.h"
#include "core/models/problems/solver.h"

namespace lifebench::problems {

class ProblemSimulation final : public evolution::EvolutionSimulation<Solutions, Solver> {
public:
    /// It goes on from `saved`, if that is not null.
    ProblemSimulation(const Parameters& parameters, Seed seed, const QByteArray* saved = nullptr,
                      evolution::AlgorithmMaker makeAlgorithm = evolution::algorithmOf);

    /// The event that makes these, from packGenomesOf, the whole population.
    static Event replacementEvent(const QByteArray& genomes);

    [[nodiscard]] Step sampleInterval() const override;
    [[nodiscard]] DataTable population() const override;
    [[nodiscard]] BestIndividual bestIndividual(bool audit) const override;
    [[nodiscard]] DataTable bestAsTable() const override;

private:
    [[nodiscard]] QByteArray packed(bool whole) const override;
    [[nodiscard]] std::vector<Solution> individualsOf(const Event& event) const override;
    void nudge(Solution& solution) const override;
};

} // namespace lifebench::problems
