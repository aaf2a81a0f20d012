#include "core/models/problems/landscape.h"
#include "core/models/problems/keys.h"

namespace lifebench::problems {

const std::vector<ProblemKind>& problemKinds() {
    static const std::vector<ProblemKind> kinds = [] {
        std::vector<ProblemKind> all = bitProblems();
        std::ranges::move(realProblems(), std::back_inserter(all));
        return all;
    }();
    return kinds;
}

const ProblemKind& problemKindOf(const Parameters& parameters) {
    return *std::ranges::find(problemKinds(), parameters.choice(keys::problem), &ProblemKind::key);
}

Shape shapeOf(const Parameters& parameters) {
    constexpr double usualReach = 5.12;
    const ProblemKind& kind = problemKindOf(parameters);
    const auto length = static_cast<std::size_t>(parameters.integer(keys::length));
    if (!kind.isReal) {
        return {length};
    }
    return kind.reads.contains("low") ? Shape{length, true, parameters.real(keys::low), parameters.real(keys::high)}
                                      : Shape{length, true, -usualReach, usualReach};
}

Table sliceOf(const Landscape& landscape, const Shape& shape, const Interrupt& interrupt) {
    const int side = std::clamp(static_cast<int>(std::sqrt(4e6 / static_cast<double>(shape.length))), 32, 320);
    const auto geneAt = [&](int cell) { return shape.low + (shape.high - shape.low) * (cell + 0.5) / side; };
    Genome genome{.reals = std::vector(shape.length, (shape.low + shape.high) / 2)};
    return Table::generate(shape.length > 1 ? side : 1, side, [&](int row, int column) {
        genome.reals[std::min<std::size_t>(1, shape.length - 1)] = geneAt(row);
        genome.reals[0] = geneAt(column);
        return interrupt.requested() ? evolution::unfit : landscape.fitness(genome);
    });
}

} // namespace lifebench::problems
