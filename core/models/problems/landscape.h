#pragma once

#include "core/models/problems/solution.h"

namespace lifebench::problems {

/// The fitness of every genome of one problem. Several threads may score at once.
class Landscape {
public:
    virtual ~Landscape() = default;

    [[nodiscard]] virtual double fitness(const Genome& genome) const = 0;
    /// The blocks or terms that add up to the fitness. By default, the fitness is the only one.
    [[nodiscard]] virtual std::vector<double> cases(const Genome& genome) const { return {fitness(genome)}; }
    /// The least fitness that counts as a solution, where that is known.
    [[nodiscard]] virtual std::optional<double> goal() const { return std::nullopt; }
};

/// One choice of the parameter `problem`.
struct ProblemKind {
    QString key;
    Label label;
    Label summary;
    /// Throws InputError if the parameters do not suit it.
    std::unique_ptr<Landscape> (*create)(const Parameters&);
    bool isReal = false;
    QStringList reads{}; ///< The keys that it heeds beside `length`.
    bool isCost = false; ///< Its fitness is minus a cost, and so never above 0.
};

std::vector<ProblemKind> bitProblems();
std::vector<ProblemKind> realProblems();
const std::vector<ProblemKind>& problemKinds();
const ProblemKind& problemKindOf(const Parameters& parameters);
Shape shapeOf(const Parameters& parameters);

/// The fitness over the first two real genes, with all others in the middle of their range. Rows go up the second
/// gene. It has fewer cells where a genome is long, and is incomplete if interrupted.
Table sliceOf(const Landscape& landscape, const Shape& shape, const Interrupt& interrupt);

} // namespace lifebench::problems
