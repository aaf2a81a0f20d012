#pragma once

#include "core/evolution/front.h"
#include "core/models/problems/solution.h"
#include "core/parameters/parameter_table.h"

namespace lifebench::problems {

/// The fitness of every genome of one problem. Several threads may score at once.
class Landscape {
public:
    virtual ~Landscape() = default;

    /// Higher is better, so that of a cost is minus the cost.
    [[nodiscard]] virtual double fitness(const Genome& genome) const = 0;
    /// Empty unless there are several. All are maximised, and the first is the fitness.
    [[nodiscard]] virtual std::vector<double> objectives(const Genome& /*genome*/) const { return {}; }
    /// The blocks or terms that add up to the fitness. Empty if it has no parts.
    [[nodiscard]] virtual std::vector<double> cases(const Genome& /*genome*/) const { return {}; }
    /// The highest fitness, where that is known.
    [[nodiscard]] virtual std::optional<double> optimum() const { return std::nullopt; }
    /// Gives each its score and its objectives. False if it was interrupted.
    virtual bool score(std::span<Solution> solutions, const Interrupt& interrupt) const;
};

/// What is sought, which decides the metrics of a run.
struct Aim {
    bool isCost = false;   ///< Its fitness, and each of its objectives, is minus a cost.
    bool hasError = false; ///< The optimum is known, and the distance from it is measured.
    std::size_t objectives = 1;

    /// A fitness or an objective in the problem's own terms, or the other way round.
    [[nodiscard]] double shown(double value) const { return isCost ? 0 - value : value; }
    bool operator==(const Aim&) const = default;
};

Shape bitsOfLength(const Parameters& parameters);

inline Aim plainAim(const Parameters& /*parameters*/) {
    return {};
}

/// One choice of the parameter `problem`.
struct ProblemKind {
    QString key;
    Label label;
    Label summary;
    // These two throw InputError if the parameters do not suit it.
    std::unique_ptr<Landscape> (*create)(const Parameters&);
    Shape (*shape)(const Parameters&) = bitsOfLength;
    Aim (*aim)(const Parameters&) = plainAim;
    QStringList reads{};                     ///< The keys that it heeds beside `length`.
    std::vector<ParameterSpec> parameters{}; ///< Those of them that no other problem has.
    bool hasFixedLength = false;
    std::vector<double> usualReference{}; ///< In its own terms.
};

std::vector<ProblemKind> bitProblems();
std::vector<ProblemKind> realProblems();
std::vector<ProblemKind> zdtProblems();
ProblemKind knapsackProblem();
ProblemKind salesmanProblem();
ProblemKind formulaProblem();
/// It stands for any function of the user's, and is not among those that are offered. See foreignNameIn.
const ProblemKind& foreignProblem();

const std::vector<ProblemKind>& problemKinds();
const ProblemKind& problemKindOf(const Parameters& parameters);

inline Shape shapeOf(const Parameters& parameters) {
    return problemKindOf(parameters).shape(parameters);
}

inline Aim aimOf(const Parameters& parameters) {
    return problemKindOf(parameters).aim(parameters);
}

/// Empty unless there are several. Throws InputError if they or the reference point are not sound.
evolution::Objectives objectivesOf(const Parameters& parameters);

// For a problem whose genes and aim the user gives.

/// The keys that these read.
QStringList typedKeys();
Shape typedShape(const Parameters& parameters);
Aim typedAim(const Parameters& parameters);
/// The parameter `optimum` as a fitness.
std::optional<double> typedOptimum(const Parameters& parameters);

/// The fitness over the first two numeric genes, with all others in the middle of their range. Rows go up the second
/// gene. It has fewer cells where a genome is long, and is incomplete if interrupted.
Table sliceOf(const Landscape& landscape, const Shape& shape, const Interrupt& interrupt);

} // namespace lifebench::problems
