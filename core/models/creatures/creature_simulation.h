#pragma once

#include "core/models/creatures/breeder.h"
#include "core/models/creatures/creature.h"

namespace lifebench::creatures {

class CreatureSimulation final : public evolution::EvolutionSimulation<Lineage, Breeder> {
public:
    /// It goes on from `saved`, if that is not null.
    CreatureSimulation(const Parameters& parameters, Seed seed, const QByteArray* saved = nullptr);

    /// The event that puts these bodies in place of the worst ones.
    static Event injectionEvent(const QJsonArray& genomes);
    /// The same for a body that was made by editing another.
    static Event injectionEvent(const Genome& genome, const Creature& parent);

    /// The event that makes these bodies the whole population, and its founders.
    static Event replacementEvent(const QJsonArray& genomes);

    void act(const Event& event) override;
    [[nodiscard]] DataTable population() const override;
    [[nodiscard]] DataTable bestAsTable() const override;
    [[nodiscard]] QJsonArray genomes() const override;
    [[nodiscard]] BestIndividual bestIndividual(bool audit) const override;

private:
    [[nodiscard]] QByteArray packed(bool whole) const override;
    [[nodiscard]] std::vector<Creature> individualsOf(const Event& event) const override;
    void nudge(Creature& creature) const override;
    void markFounders(std::span<Creature> founders) const override;
    void afterScoring(Lineage& lineage) const override;
    void watchBest(Lineage& lineage) const;

    bool m_watchesBest;
};

} // namespace lifebench::creatures
