#pragma once

#include "core/evolution/selection.h"
#include "core/models/creatures/creature.h"
#include "core/run/evolving.h"

namespace lifebench::creatures {

/// An evolution. One step is one generation, and step 0 is the first generation, already scored.
class CreatureSimulation final : public Simulation, public Evolving {
public:
    CreatureSimulation(const Parameters& parameters, Seed seed);
    CreatureSimulation(const Parameters& parameters, Seed seed, const QByteArray& state);

    /// The event that puts these bodies in place of the worst ones.
    static Event injectionEvent(const QJsonArray& genomes);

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
    [[nodiscard]] Trophy trophy(bool audit) const override;
    [[nodiscard]] std::unique_ptr<Frame> frame() const override;

private:
    void readParameters(const Parameters& parameters);
    [[nodiscard]] Creature conceive(const evolution::Origin& origin, std::int64_t id) const;
    [[nodiscard]] std::vector<Creature> newcomers(std::vector<Genome> genomes) const;
    void found(std::vector<Genome> genomes);
    bool giveScores(std::vector<Creature>& creatures, const Interrupt& interrupt) const;

    /// Makes the kept and the freshly scored the population, and brings the records up to date.
    void settle(std::vector<CreaturePtr> kept, std::vector<Creature> scored);

    Seed m_seed;
    Conditions m_conditions;
    evolution::Selection m_selection;
    double m_mutationRate = 1;
    bool m_crossover = true;
    Lineage m_lineage;
};

} // namespace lifebench::creatures
