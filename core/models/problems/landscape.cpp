#include "core/models/problems/landscape.h"
#include "core/evolution/keys.h"
#include "core/models/problems/keys.h"
#include "core/support/parallel.h"

namespace lifebench::problems {

bool Landscape::score(std::span<Solution> solutions, const Interrupt& interrupt) const {
    constexpr std::size_t genesInAPiece = 100'000;
    const std::size_t length =
        solutions.empty() ? 1 : solutions[0].genome.reals.size() + solutions[0].genome.bits.size() * bitsInWord;
    parallelFor(solutions.size(), genesInAPiece / length, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end && !interrupt.requested(); ++index) {
            Solution& each = solutions[index];
            each.objectives = objectives(each.genome);
            each.score = each.objectives.empty() ? fitness(each.genome) : each.objectives.front();
        }
    });
    return !interrupt.requested();
}

Shape bitsOfLength(const Parameters& parameters) {
    return Shape::bits(static_cast<std::size_t>(parameters.integer(keys::length)));
}

const std::vector<ProblemKind>& problemKinds() {
    static const std::vector<ProblemKind> kinds = [] {
        std::vector<ProblemKind> all = bitProblems();
        all.push_back(knapsackProblem());
        all.push_back(salesmanProblem());
        std::ranges::move(realProblems(), std::back_inserter(all));
        std::ranges::move(zdtProblems(), std::back_inserter(all));
        all.push_back(formulaProblem());
        return all;
    }();
    return kinds;
}

const ProblemKind& problemKindOf(const Parameters& parameters) {
    const auto kind = std::ranges::find(problemKinds(), parameters.choice(keys::problem), &ProblemKind::key);
    return kind != problemKinds().end() ? *kind : foreignProblem();
}

evolution::Objectives objectivesOf(const Parameters& parameters) {
    const ProblemKind& kind = problemKindOf(parameters);
    const Aim aim = kind.aim(parameters);
    QStringList names = evolution::objectiveFormulas(parameters);
    if (!names.isEmpty() && !kind.reads.contains(evolution::keys::objectives)) {
        throw InputError(Core::tr("%1 has its own goal, so objectives cannot be set; they go with the problem formula")
                             .arg(kind.key));
    }
    // A cost is named as the fitness that it becomes.
    if (aim.objectives > 1 && (aim.isCost || names.isEmpty())) {
        names.clear();
        for (std::size_t number = 1; number <= aim.objectives; ++number) {
            names << (aim.isCost ? "-f" : "f") + QString::number(number);
        }
    }
    evolution::Objectives objectives = evolution::Objectives::of(names, parameters, kind.usualReference);
    // The first cost of a built-in is never below 0, so a reference below that can only be in fitnesses already.
    if (kind.usualReference.empty() || objectives.reference.front() > 0) {
        std::ranges::transform(objectives.reference, objectives.reference.begin(),
                               [&](double each) { return aim.shown(each); });
    }
    return objectives;
}

Table sliceOf(const Landscape& landscape, const Shape& shape, const Interrupt& interrupt) {
    const int side = std::clamp(static_cast<int>(std::sqrt(4e6 / static_cast<double>(shape.length))), 32, 320);
    const auto geneAt = [&](std::size_t gene, double share) {
        return shape.nearest(gene, shape.low[gene] + shape.range(gene) * share);
    };
    Genome genome = shape.blank();
    for (std::size_t gene = 0; gene < shape.length; ++gene) {
        genome.reals[gene] = geneAt(gene, 0.5);
    }
    const std::size_t second = std::min<std::size_t>(1, shape.length - 1);
    return Table::generate(shape.length > 1 ? side : 1, side, [&](int row, int column) {
        genome.reals[second] = geneAt(second, (row + 0.5) / side);
        genome.reals[0] = geneAt(0, (column + 0.5) / side);
        return interrupt.requested() ? evolution::unfit : landscape.fitness(genome);
    });
}

} // namespace lifebench::problems
