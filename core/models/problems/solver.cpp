#include "core/models/problems/solver.h"

#include "core/models/problems/keys.h"
#include "core/models/problems/problem_model.h"

namespace lifebench::problems {

Solver::Solver(const Parameters& parameters, const Solver* earlier)
    : m_parameters(parameters), m_kind(problemKindOf(parameters)), m_aim(aimOf(parameters)),
      m_objectives(objectivesOf(parameters)), m_variation(parameters) {
    if (earlier == nullptr) {
        m_landscape = m_kind.create(parameters);
        return;
    }
    const ParameterTable& table = model().info().parameters;
    const Changes changes = changesBetween(table, earlier->m_parameters, parameters);
    if (const Change* restarting = firstRestarting(table, changes)) {
        throw InputError(Core::tr("%1 cannot change during a run").arg(restarting->key));
    }
    const bool moved =
        std::ranges::any_of(changes, [&](const Change& change) { return m_kind.reads.contains(change.key); });
    m_landscape = moved ? m_kind.create(parameters) : earlier->m_landscape;
}

Solution Solver::founder(Random& random) const {
    Solution solution;
    solution.genome = m_variation.drawn(random);
    return solution;
}

Solution Solver::child(const Solution& first, const Solution* second, Random& random) const {
    Solution child;
    child.genome = first.genome;
    child.parents[0] = {first.id, first.score};
    if (second != nullptr) {
        child.parents[1] = {second->id, second->score};
        m_variation.cross(child.genome, second->genome, random);
    }
    m_variation.mutate(child.genome, random);
    return child;
}

bool Solver::score(std::span<Solution> solutions, evolution::Needs /*needs*/, const Interrupt& interrupt) const {
    return m_landscape->score(solutions, interrupt);
}

double Solver::distance(const Solution& a, const Solution& b) const {
    if (shape().kind != GeneKind::Permutation) {
        return evolution::distanceBetween(a.genome, b.genome);
    }
    // The legs of one round trip that the other lacks, in either direction.
    std::vector<double> next(shape().length);
    for (double from = a.genome.reals.back(); const double to : a.genome.reals) {
        next[static_cast<std::size_t>(std::exchange(from, to))] = to;
    }
    double lacking = 0;
    for (double from = b.genome.reals.back(); const double to : b.genome.reals) {
        lacking += next[static_cast<std::size_t>(from)] != to && next[static_cast<std::size_t>(to)] != from ? 1 : 0;
        from = to;
    }
    return lacking;
}

evolution::Evaluation Solver::evaluationOf(const Solution& solution, evolution::Needs needs) const {
    evolution::Evaluation evaluation{solution.objectives.empty() ? std::vector{solution.score} : solution.objectives,
                                     needs.cases ? m_landscape->cases(solution.genome) : std::vector<double>(),
                                     needs.descriptor ? solution.genome : Genome()};
    if (needs.cases && evaluation.cases.empty()) {
        evaluation.cases = {solution.score};
    }
    return evaluation;
}

std::optional<double> Solver::goal() const {
    const std::optional<double> optimum = m_landscape->optimum();
    return optimum && m_aim.hasError ? std::optional(*optimum - m_parameters.real(keys::precision)) : optimum;
}

std::vector<double> Solver::genesOf(const Solution& solution) const {
    std::vector<double> genes(shape().length);
    for (std::size_t gene = 0; gene < genes.size(); ++gene) {
        genes[gene] = shape().geneOf(solution.genome, gene);
    }
    return genes;
}

Solution Solver::withGenes(std::span<const double> genes) const {
    Solution solution;
    solution.genome = shape().blank();
    if (shape().kind == GeneKind::Permutation) {
        // Each gene becomes its rank, which leaves a permutation as it is.
        for (auto rank = static_cast<double>(genes.size()); const std::size_t gene : evolution::ranking(genes)) {
            solution.genome.reals[gene] = --rank;
        }
        return solution;
    }
    for (std::size_t gene = 0; gene < shape().length; ++gene) {
        if (!shape().isBits()) {
            solution.genome.reals[gene] = shape().nearest(gene, genes[gene]);
        } else if (genes[gene] > 0.5) {
            flipBit(solution.genome, gene);
        }
    }
    return solution;
}

} // namespace lifebench::problems
