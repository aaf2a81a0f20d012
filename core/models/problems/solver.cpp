#include "core/models/problems/solver.h"

#include "core/evolution/keys.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/problem_model.h"

namespace lifebench::problems {
namespace {

/// The bits of this word that belong to the genes before `cut`.
std::uint64_t maskBefore(std::size_t cut, std::size_t word) {
    const std::size_t count = cut - std::min(cut, word * bitsInWord);
    return count >= bitsInWord ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// How many of the rising `values` are at most `limit`, which is below the last. For a random limit, the branches of
/// std::upper_bound cannot be foreseen, and cost more than the rest of a mutation.
std::size_t countUpTo(std::span<const double> values, double limit) {
    std::size_t count = 0;
    for (std::size_t left = values.size(); left > 1; left -= left / 2) {
        count += left / 2 * static_cast<std::size_t>(values[count + left / 2 - 1] <= limit);
    }
    return count;
}

} // namespace

Solver::Solver(const Parameters& parameters, const Solver* earlier)
    : m_kind(problemKindOf(parameters)), m_shape(shapeOf(parameters)),
      m_landscape(earlier != nullptr ? earlier->m_landscape : m_kind.create(parameters)), m_parameters(parameters),
      m_crossover(model().info().parameters.chosen<Crossover>(parameters, keys::crossoverKind)),
      m_mutationSpread(parameters.real(keys::mutationSize) * (m_shape.high - m_shape.low)),
      m_changeWithin(m_shape.length) {
    const ParameterTable& table = model().info().parameters;
    const Changes changes = earlier != nullptr ? changesBetween(table, earlier->m_parameters, parameters) : Changes();
    if (const Change* restarting = firstRestarting(table, changes)) {
        throw InputError(Core::tr("%1 cannot change during a run").arg(restarting->key));
    }
    const double chance =
        std::min(1.0, parameters.real(evolution::keys::mutationRate) / static_cast<double>(m_shape.length));
    for (double sofar = 0; double& within : m_changeWithin) {
        within = sofar += (1 - sofar) * chance;
    }
}

Solution Solver::founder(Random& random) const {
    Solution solution;
    solution.genome = m_shape.blank();
    for (double& gene : solution.genome.reals) {
        gene = std::min(random.uniform(m_shape.low, m_shape.high), m_shape.high);
    }
    for (std::size_t index = 0; std::uint64_t & word : solution.genome.bits) {
        word = random.next() & maskBefore(m_shape.length, index++);
    }
    return solution;
}

Solution Solver::child(const Solution& first, const Solution* second, Random& random) const {
    Solution child;
    child.genome = first.genome;
    child.parents[0] = {first.id, first.score};
    if (second != nullptr) {
        child.parents[1] = {second->id, second->score};
        cross(child.genome, second->genome, random);
    }
    mutate(child.genome, random);
    return child;
}

void Solver::cross(Genome& genome, const Genome& other, Random& random) const {
    // The other's genes are taken between two cuts. A genome too short for a cut has that cut at its end.
    const auto gaps = static_cast<std::uint32_t>(m_shape.length - 1);
    std::array cuts{m_shape.length, m_shape.length};
    if (m_crossover != Crossover::Uniform && gaps > 0) {
        cuts[0] = 1 + random.below(gaps);
    }
    if (m_crossover == Crossover::TwoPoint && gaps > 1) {
        cuts[1] = 1 + (cuts[0] + random.below(gaps - 1)) % gaps;
    }
    for (std::size_t word = 0; word * bitsInWord < m_shape.length; ++word) {
        const std::uint64_t taken =
            m_crossover == Crossover::Uniform ? random.next() : maskBefore(cuts[0], word) ^ maskBefore(cuts[1], word);
        if (!m_shape.isReal) {
            genome.bits[word] ^= (genome.bits[word] ^ other.bits[word]) & taken;
            continue;
        }
        for (std::size_t gene = word * bitsInWord; gene < std::min((word + 1) * bitsInWord, m_shape.length); ++gene) {
            genome.reals[gene] = (taken >> gene % bitsInWord & 1U) != 0 ? other.reals[gene] : genome.reals[gene];
        }
    }
}

void Solver::mutate(Genome& genome, Random& random) const {
    // One draw gives the distance to the next gene that changes, which is far quicker than a draw for each.
    for (std::size_t gene = 0; gene < m_shape.length; ++gene) {
        const double draw = random.uniform();
        if (draw >= m_changeWithin[m_shape.length - 1 - gene]) {
            return;
        }
        gene += countUpTo(m_changeWithin, draw);
        if (m_shape.isReal) {
            genome.reals[gene] =
                std::clamp(genome.reals[gene] + m_mutationSpread * random.normal(), m_shape.low, m_shape.high);
        } else {
            flipBit(genome, gene);
        }
    }
}

bool Solver::score(std::span<Solution> solutions, evolution::Needs /*needs*/, const Interrupt& interrupt) const {
    constexpr std::size_t genesInAPiece = 100'000;
    parallelFor(solutions.size(), genesInAPiece / m_shape.length, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end && !interrupt.requested(); ++index) {
            solutions[index].score = m_landscape->fitness(solutions[index].genome);
        }
    });
    return !interrupt.requested();
}

std::vector<double> Solver::genesOf(const Solution& solution) const {
    std::vector<double> genes(m_shape.length);
    for (std::size_t gene = 0; gene < genes.size(); ++gene) {
        genes[gene] = m_shape.geneOf(solution.genome, gene);
    }
    return genes;
}

Solution Solver::withGenes(std::span<const double> genes) const {
    Solution solution;
    solution.genome = m_shape.blank();
    for (std::size_t gene = 0; gene < m_shape.length; ++gene) {
        if (m_shape.isReal) {
            solution.genome.reals[gene] = std::clamp(genes[gene], m_shape.low, m_shape.high);
        } else if (genes[gene] > 0.5) {
            flipBit(solution.genome, gene);
        }
    }
    return solution;
}

} // namespace lifebench::problems
