#pragma once

#include "core/models/problems/solution.h"

namespace lifebench::problems {

/// An evolution on a test problem. One step is one generation, and step 0 is the first generation, already scored.
class SearchSimulation final : public Simulation, private Evolving {
public:
    SearchSimulation(const Parameters& parameters, Seed seed);
    SearchSimulation(const Parameters& parameters, Seed seed, const QByteArray& state);

    /// The event that makes these, from packGenomesOf, the whole population.
    static Event replacementEvent(const QByteArray& genomes);

    bool advance(Step step, const Interrupt& interrupt) override;
    void setParameters(const Parameters& parameters) override;
    void act(const Event& event) override;
    [[nodiscard]] Step sampleInterval() const override;
    [[nodiscard]] std::vector<double> measure() const override;
    void markSample() override {}
    [[nodiscard]] QString hash() const override;
    [[nodiscard]] QByteArray save() const override;
    [[nodiscard]] DataTable population() const override;
    [[nodiscard]] const Evolving* evolving() const override { return this; }
    [[nodiscard]] std::unique_ptr<Frame> frame() const override;

private:
    [[nodiscard]] std::int64_t evaluations() const override { return m_search.evaluations; }
    [[nodiscard]] std::vector<double> measurePartWay(std::int64_t evaluations,
                                                     const std::vector<double>& before) const override;
    [[nodiscard]] std::vector<Improvement> latestImprovements() const override { return m_search.improvements; }
    [[nodiscard]] Trophy trophy(bool audit) const override;

    void found(std::vector<Solution> founders);
    void noteSolution();

    Parameters m_parameters; ///< As at the start.
    Seed m_seed;
    std::shared_ptr<const Solver> m_solver;
    Search m_search;
};

} // namespace lifebench::problems
