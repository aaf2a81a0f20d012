#include "core/models/creatures/breeder.h"

#include "core/models/creatures/batch.h"
#include "core/models/creatures/variation.h"

namespace lifebench::creatures {

Breeder::Breeder(const Parameters& parameters, Seed seed)
    : m_conditions(Conditions::from(parameters)), m_strategy(parameters), m_seed(seed),
      m_mutationRate(parameters.real("mutation_rate")),
      m_searchesWholeRanges(parameters.flag("whole_ranges") && parameters.choice("selection") == u"random_search") {}

void Breeder::watch(Lineage& lineage) const {
    const auto lacksGait = [](const CreaturePtr& creature) { return !creature->score.broken && !creature->score.gait; };
    if (!needsGaits() || std::none_of(lineage.ranked.begin(), lineage.ranked.end(), lacksGait)) {
        return;
    }
    std::vector<Creature> watched;
    watched.reserve(lineage.ranked.size());
    for (const CreaturePtr& creature : lineage.ranked) {
        watched.push_back(*creature);
    }
    score(watched, {});
    for (std::size_t place = 0; CreaturePtr & creature : lineage.ranked) {
        Creature& copy = watched[place++];
        copy.score = {creature->score.distance, creature->score.broken, creature->score.byFormula, copy.score.gait};
        creature = std::make_shared<const Creature>(std::move(copy));
    }
}

Creature Breeder::founder(Random& random) const {
    Creature creature;
    creature.genome = randomGenome(random);
    return creature;
}

Creature Breeder::newcomer(Random& random) const {
    Creature creature;
    creature.genome = m_searchesWholeRanges ? genomeFromWholeRanges(random) : randomGenome(random);
    return creature;
}

Creature Breeder::child(const Creature& first, const Creature* second, Random& random) const {
    Creature child;
    child.descendFrom(first);
    child.genome = first.genome;
    if (second != nullptr) {
        child.descendFrom(*second);
        child.genome = crossover(first.genome, second->genome, random);
    }
    child.genome = mutated(child.genome, m_mutationRate, random);
    return child;
}

bool Breeder::score(std::span<Creature> creatures, const Interrupt& interrupt) const {
    std::vector<Genome> genomes(creatures.size());
    std::transform(creatures.begin(), creatures.end(), genomes.begin(), std::mem_fn(&Creature::genome));
    const std::vector<Score> scores = scoreAll(genomes, m_conditions, interrupt, needsGaits());
    for (std::size_t index = 0; index < scores.size(); ++index) {
        creatures[index].score = scores[index];
    }
    return scores.size() == creatures.size();
}

double Breeder::distance(const Creature& a, const Creature& b) const {
    return geneticDistance(a.genome, b.genome);
}

std::vector<double> Breeder::cases(const Creature& creature) const {
    if (creature.score.byFormula) { // A formula has no parts.
        return std::vector(4, creature.fitness());
    }
    const auto [first, second, third] = creature.score.gait.value_or(Gait()).thirds;
    return {first, second, third, std::min({first, second, third})};
}

evolution::Descriptor Breeder::descriptor(const Creature& creature) const {
    return descriptorOf(creature.genome, creature.score.gait.value_or(Gait()));
}

evolution::Descriptor descriptorOf(const Genome& genome, const Gait& gait) {
    constexpr double greatestHeight = 1.5;
    constexpr double mostTurns = 10;
    constexpr double middlingCost = 100; // In J/m, which is half way along its axis.
    const double travelled = std::abs(gait.thirds[0] + gait.thirds[1] + gait.thirds[2]);
    return {.reals = {gait.airborne(), std::min(gait.height / greatestHeight, 1.0),
                      gait.tally.work / (gait.tally.work + middlingCost * travelled + 1),
                      std::clamp(0.5 + gait.turns / (2 * mostTurns), 0.0, 1.0),
                      (genome.period - periodRange.low) / periodRange.span(),
                      (static_cast<double>(genome.joints.size()) - minJoints) / (maxJoints - minJoints)}};
}

evolution::Outlook CreatureFrame::outlook(const Interrupt& interrupt) const {
    return breeder->engine().outlook(lineage, interrupt);
}

} // namespace lifebench::creatures
