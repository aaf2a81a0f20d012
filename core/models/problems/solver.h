#pragma once

#include "core/evolution/engine/engine.h"
#include "core/models/problems/landscape.h"

namespace lifebench::problems {

/// A test problem with its variation, and the strategy that works on it. It never changes.
class Solver final : public evolution::Problem<Solution> {
public:
    /// An `earlier` solver of the same problem lends its landscape.
    Solver(const Parameters& parameters, Seed seed, const Solver* earlier = nullptr);

    [[nodiscard]] const ProblemKind& kind() const { return m_kind; }
    [[nodiscard]] const Shape& shape() const { return m_shape; }
    [[nodiscard]] const Landscape& landscape() const { return *m_landscape; }
    [[nodiscard]] evolution::Engine<Solution> engine() const { return {*this, m_strategy, m_seed}; }

    [[nodiscard]] Solution founder(Random& random) const override;
    [[nodiscard]] Solution child(const Solution& first, const Solution* second, Random& random) const override;
    bool score(std::span<Solution> solutions, const Interrupt& interrupt) const override;
    [[nodiscard]] double distance(const Solution& a, const Solution& b) const override {
        return evolution::distanceBetween(a.genome, b.genome);
    }
    [[nodiscard]] std::vector<double> cases(const Solution& solution) const override {
        return m_landscape->cases(solution.genome);
    }
    [[nodiscard]] evolution::Descriptor descriptor(const Solution& solution) const override { return solution.genome; }

private:
    /// In the order of the choices of the parameter `crossover_kind`.
    enum class Crossover : std::uint8_t { Uniform, OnePoint, TwoPoint };

    void cross(Genome& genome, const Genome& other, Random& random) const;
    void mutate(Genome& genome, Random& random) const;

    const ProblemKind& m_kind;
    Shape m_shape;
    std::shared_ptr<const Landscape> m_landscape;
    evolution::Strategy m_strategy;
    Seed m_seed;
    Crossover m_crossover;
    double m_mutationSpread;
    std::vector<double> m_changeWithin; ///< The chance that any of the next 1, 2, 3, ... genes mutates.
};

} // namespace lifebench::problems
