#pragma once

#include "core/evolution/evolution_simulation.h"
#include "core/models/problems/landscape.h"
#include "core/models/problems/variation.h"

namespace lifebench::problems {

/// A test problem with its variation.
class Solver final : public evolution::Problem<Solution> {
public:
    /// An `earlier` solver lends its landscape, if that is the same. Throws InputError if a run must restart for the
    /// change.
    explicit Solver(const Parameters& parameters, const Solver* earlier = nullptr);

    [[nodiscard]] const Parameters& parameters() const { return m_parameters; }
    [[nodiscard]] const ProblemKind& kind() const { return m_kind; }
    [[nodiscard]] const Shape& shape() const { return m_variation.shape(); }
    [[nodiscard]] const Aim& aim() const { return m_aim; }
    [[nodiscard]] const Landscape& landscape() const { return *m_landscape; }
    [[nodiscard]] bool scoresLike(const Solver& other) const { return m_landscape == other.m_landscape; }

    [[nodiscard]] Solution founder(Random& random) const override;
    [[nodiscard]] Solution child(const Solution& first, const Solution* second, Random& random) const override;
    bool score(std::span<Solution> solutions, evolution::Needs needs, const Interrupt& interrupt) const override;
    [[nodiscard]] double distance(const Solution& a, const Solution& b) const override;
    [[nodiscard]] evolution::Evaluation evaluationOf(const Solution& solution, evolution::Needs needs) const override;
    [[nodiscard]] std::optional<double> goal() const override;
    [[nodiscard]] evolution::Objectives objectives() const override { return m_objectives; }
    [[nodiscard]] evolution::Bounds bounds() const override { return shape().bounds(); }
    [[nodiscard]] std::vector<double> genesOf(const Solution& solution) const override;
    [[nodiscard]] Solution withGenes(std::span<const double> genes) const override;

private:
    Parameters m_parameters;
    const ProblemKind& m_kind;
    Aim m_aim;
    evolution::Objectives m_objectives;
    Variation m_variation;
    std::shared_ptr<const Landscape> m_landscape;
};

using ProblemSnapshot = evolution::Snapshot<Solutions, Solver>;
using ProblemFrame = evolution::EvolutionFrame<Solutions, Solver>;

} // namespace lifebench::problems
