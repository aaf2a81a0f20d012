#pragma once

#include "core/evolution/evolution_simulation.h"
#include "core/models/problems/landscape.h"

namespace lifebench::problems {

/// A test problem with its variation.
class Solver final : public evolution::Problem<Solution> {
public:
    /// An `earlier` solver lends its landscape. Throws InputError if that was of another problem.
    explicit Solver(const Parameters& parameters, const Solver* earlier = nullptr);

    [[nodiscard]] const ProblemKind& kind() const { return m_kind; }
    [[nodiscard]] const Shape& shape() const { return m_shape; }
    [[nodiscard]] const Landscape& landscape() const { return *m_landscape; }
    [[nodiscard]] bool scoresLike(const Solver& other) const { return m_landscape == other.m_landscape; }

    [[nodiscard]] Solution founder(Random& random) const override;
    [[nodiscard]] Solution child(const Solution& first, const Solution* second, Random& random) const override;
    bool score(std::span<Solution> solutions, evolution::Needs needs, const Interrupt& interrupt) const override;
    [[nodiscard]] double distance(const Solution& a, const Solution& b) const override {
        return evolution::distanceBetween(a.genome, b.genome);
    }
    [[nodiscard]] evolution::Evaluation evaluationOf(const Solution& solution, evolution::Needs needs) const override {
        return {{solution.score},
                needs.cases ? m_landscape->cases(solution.genome) : std::vector<double>(),
                needs.descriptor ? solution.genome : Genome()};
    }
    [[nodiscard]] std::optional<double> goal() const override { return m_landscape->goal(); }
    [[nodiscard]] evolution::Bounds bounds() const override { return m_shape.bounds(); }
    [[nodiscard]] std::vector<double> genesOf(const Solution& solution) const override;
    [[nodiscard]] Solution withGenes(std::span<const double> genes) const override;

private:
    /// In the order of the choices of the parameter `crossover_kind`.
    enum class Crossover : std::uint8_t { Uniform, OnePoint, TwoPoint };

    void cross(Genome& genome, const Genome& other, Random& random) const;
    void mutate(Genome& genome, Random& random) const;

    const ProblemKind& m_kind;
    Shape m_shape;
    std::shared_ptr<const Landscape> m_landscape;
    Parameters m_parameters;
    Crossover m_crossover;
    double m_mutationSpread;
    std::vector<double> m_changeWithin; ///< The chance that any of the next 1, 2, 3, ... genes mutates.
};

using ProblemSnapshot = evolution::Snapshot<Solutions, Solver>;
using ProblemFrame = evolution::EvolutionFrame<Solutions, Solver>;

} // namespace lifebench::problems
