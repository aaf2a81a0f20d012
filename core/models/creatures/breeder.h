#pragma once

#include "core/evolution/engine/engine.h"
#include "core/models/creatures/creature.h"

namespace lifebench::creatures {

/// Walking as a problem for the engine, with the strategy that works on it. It never changes.
class Breeder final : public evolution::Problem<Creature> {
public:
    Breeder(const Parameters& parameters, Seed seed);

    [[nodiscard]] const Conditions& conditions() const { return m_conditions; }
    [[nodiscard]] const evolution::Strategy& strategy() const { return m_strategy; }
    [[nodiscard]] evolution::Engine<Creature> engine() const { return {*this, m_strategy, m_seed}; }
    /// Finds the gaits that the strategy needs and the living lack. Their scores stay, so it counts no evaluation.
    void watch(Lineage& lineage) const;

    [[nodiscard]] Creature founder(Random& random) const override;
    [[nodiscard]] Creature newcomer(Random& random) const override;
    [[nodiscard]] Creature child(const Creature& first, const Creature* second, Random& random) const override;
    bool score(std::span<Creature> creatures, const Interrupt& interrupt) const override;
    [[nodiscard]] double distance(const Creature& a, const Creature& b) const override;
    [[nodiscard]] std::vector<double> cases(const Creature& creature) const override;
    [[nodiscard]] evolution::Descriptor descriptor(const Creature& creature) const override;

private:
    [[nodiscard]] bool needsGaits() const { return m_strategy.needs() != evolution::Needs::Nothing; }

    Conditions m_conditions;
    evolution::Strategy m_strategy;
    Seed m_seed;
    double m_mutationRate;
    bool m_searchesWholeRanges;
};

/// Time in the air, height, work per metre, turning, period and joints, each as a share of a fixed range.
evolution::Descriptor descriptorOf(const Genome& genome, const Gait& gait);

} // namespace lifebench::creatures
