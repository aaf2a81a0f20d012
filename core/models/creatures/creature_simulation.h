#pragma once

#include "core/models/creatures/creature.h"

namespace lifebench::creatures {

/// An evolution. One step is one generation, and step 0 is the first generation, already scored.
class CreatureSimulation final : public Simulation, public Evolving {
public:
    CreatureSimulation(const Parameters& parameters, Seed seed);
    CreatureSimulation(const Parameters& parameters, Seed seed, const QByteArray& state);

    /// The event that puts these bodies in place of the worst ones.
    static Event injectionEvent(const QJsonArray& genomes);
    /// The same for a body that was made by editing another.
    static Event injectionEvent(const Genome& genome, const Creature& parent);

    /// The event that makes these bodies the whole population, and its founders.
    static Event replacementEvent(const QJsonArray& genomes);

    bool advance(Step step, const Interrupt& interrupt) override;
    void setParameters(const Parameters& parameters) override;
    void act(const Event& event) override;
    [[nodiscard]] Step sampleInterval() const override { return 1; }
    [[nodiscard]] std::vector<double> measure() const override;
    void markSample() override {}
    [[nodiscard]] QString hash() const override;
    [[nodiscard]] QByteArray save() const override;
    [[nodiscard]] DataTable population() const override;
    [[nodiscard]] const Evolving* evolving() const override { return this; }
    [[nodiscard]] QJsonArray genomes() const override;
    [[nodiscard]] std::int64_t evaluations() const override { return m_lineage.evaluations; }
    [[nodiscard]] std::vector<double> measurePartWay(std::int64_t evaluations,
                                                     const std::vector<double>& before) const override;
    [[nodiscard]] std::vector<Improvement> latestImprovements() const override { return m_lineage.improvements; }
    [[nodiscard]] Trophy trophy(bool audit) const override;
    [[nodiscard]] std::unique_ptr<Frame> frame() const override;

private:
    void found(std::vector<Creature> founders);
    void noteChampion();

    Seed m_seed;
    std::shared_ptr<const Breeder> m_breeder;
    Lineage m_lineage;
};

} // namespace lifebench::creatures
