#pragma once

#include "core/evolution/evolution_simulation.h"
#include "core/models/creatures/creature.h"

namespace lifebench::creatures {

/// Walking as a problem.
class Breeder final : public evolution::Problem<Creature> {
public:
    explicit Breeder(const Parameters& parameters, const Breeder* /*earlier*/ = nullptr);

    [[nodiscard]] const Conditions& conditions() const { return m_conditions; }
    [[nodiscard]] bool scoresLike(const Breeder& other) const { return m_conditions == other.m_conditions; }

    [[nodiscard]] Creature founder(Random& random) const override;
    [[nodiscard]] Creature newcomer(Random& random) const override;
    [[nodiscard]] Creature child(const Creature& first, const Creature* second, Random& random) const override;
    bool score(std::span<Creature> creatures, evolution::Needs needs, const Interrupt& interrupt) const override;
    [[nodiscard]] evolution::Evaluation evaluationOf(const Creature& creature, evolution::Needs needs) const override;
    bool complete(std::span<CreaturePtr> creatures, evolution::Needs needs, const Interrupt& interrupt) const override;
    [[nodiscard]] double distance(const Creature& a, const Creature& b) const override;
    [[nodiscard]] evolution::Objectives objectives() const override { return m_objectives; }

private:
    Conditions m_conditions;
    evolution::Objectives m_objectives;
    double m_mutationRate;
    bool m_searchesWholeRanges;
};

using CreatureSnapshot = evolution::Snapshot<Lineage, Breeder>;
using CreatureFrame = evolution::EvolutionFrame<Lineage, Breeder>;

} // namespace lifebench::creatures
