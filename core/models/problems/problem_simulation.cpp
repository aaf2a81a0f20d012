#include "core/models/problems/problem_simulation.h"

#include "core/models/problems/problem_metrics.h"
#include "core/models/problems/problem_model.h"
#include "core/models/problems/problem_state.h"
#include "core/text/json_fields.h"

namespace lifebench::problems {

ProblemSimulation::ProblemSimulation(const Parameters& parameters, Seed seed, const QByteArray* saved,
                                     evolution::AlgorithmMaker makeAlgorithm)
    : EvolutionSimulation(parameters, seed, std::move(makeAlgorithm), {"search"}, metricTable()) {
    if (saved == nullptr) {
        start(evolution::firstGeneration(parameters));
        return;
    }
    resume(*saved, [&](const StateSection& section) {
        return unpackSolutions(section.bytes, problem().shape(), problem().aim());
    });
}

Event ProblemSimulation::replacementEvent(const QByteArray& genomes) {
    return {.action = replaceAction.toString(), .values = {{"genomes", QString::fromLatin1(genomes.toBase64())}}};
}

std::vector<Solution> ProblemSimulation::individualsOf(const Event& event) const {
    std::vector<Solution> founders =
        unpackGenomes(QByteArray::fromBase64(event.values["genomes"].toString().toLatin1()), problem().shape());
    const std::size_t usual = evolution::firstGeneration(problem().parameters());
    const bool isWhole =
        founders.size() == usual ||
        (founders.size() < usual ? drawsRest(event) : !evolution::usesPopulation(problem().parameters()));
    requireSoundState(isWhole && !founders.empty() && founders.size() <= maxPopulation);
    return founders;
}

void ProblemSimulation::nudge(Solution& solution) const {
    constexpr double trace = 1e-6;
    const Shape& shape = problem().shape();
    if (shape.isBits()) {
        flipBit(solution.genome, 0);
    } else if (shape.kind == GeneKind::Permutation) {
        std::swap(solution.genome.reals[0], solution.genome.reals[1]);
    } else {
        double& gene = solution.genome.reals[0];
        const double change = shape.kind == GeneKind::Reals ? trace * shape.range(0) : 1;
        gene = shape.nearest(0, gene + (gene < shape.low[0] + shape.range(0) / 2 ? change : -change));
    }
}

Step ProblemSimulation::sampleInterval() const {
    // Each tenfold of generations adds 18,000 samples, so a run of tiny generations keeps a small history.
    Step interval = 1;
    while (state().generation > 20'000 * interval) {
        interval *= 10;
    }
    return interval;
}

BestIndividual ProblemSimulation::bestIndividual(bool /*audit*/) const {
    const Solution& best = *state().bestSoFar;
    if (best.score == evolution::unfit) {
        return {};
    }
    QJsonArray genes;
    std::ranges::copy(problem().genesOf(best), std::back_inserter(genes));
    return {{{"genes", genes}}, hasObjectives() ? state().fronts.hypervolume() : best.score};
}

QByteArray ProblemSimulation::packed(bool whole) const {
    return packSolutions(state(), whole);
}

DataTable ProblemSimulation::population() const {
    return solutionsToTable(state().byId(), problem().shape(), problem().aim());
}

DataTable ProblemSimulation::bestAsTable() const {
    return solutionsToTable({&state().bestSoFar, 1}, problem().shape(), problem().aim());
}

} // namespace lifebench::problems
