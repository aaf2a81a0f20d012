#include "core/models/creatures/breeder.h"

#include "core/evolution/keys.h"
#include "core/models/creatures/genome/variation.h"
#include "core/models/creatures/trial/batch.h"
#include "core/models/creatures/trial/keys.h"

namespace lifebench::creatures {

namespace {

bool needsGaits(evolution::Needs needs) {
    return needs.cases || needs.descriptor;
}

/// Time in the air, height, work per metre, turning, period and joints, each as a share of a fixed range.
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

} // namespace

Breeder::Breeder(const Parameters& parameters, const Breeder* /*earlier*/)
    : m_conditions(Conditions::from(parameters)), m_objectives(objectivesOf(parameters)),
      m_mutationRate(parameters.real(evolution::keys::mutationRate)),
      m_searchesWholeRanges(parameters.flag(keys::wholeRanges) &&
                            parameters.choice(evolution::keys::selection) == u"random_search") {}

bool Breeder::complete(std::span<CreaturePtr> creatures, evolution::Needs needs, const Interrupt& interrupt) const {
    const auto lacksGait = [](const CreaturePtr& creature) { return !creature->score.broken && !creature->score.gait; };
    if (!needsGaits(needs) || std::ranges::none_of(creatures, lacksGait)) {
        return true;
    }
    std::vector<Creature> watched;
    watched.reserve(creatures.size());
    for (const CreaturePtr& creature : creatures) {
        watched.push_back(*creature);
    }
    if (!score(watched, needs, interrupt)) {
        return false;
    }
    for (std::size_t place = 0; CreaturePtr & creature : creatures) {
        Creature& copy = watched[place++];
        const std::optional<Gait> gait = copy.score.gait;
        copy.score = creature->score;
        copy.score.gait = gait;
        creature = std::make_shared<const Creature>(std::move(copy));
    }
    return true;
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

bool Breeder::score(std::span<Creature> creatures, evolution::Needs needs, const Interrupt& interrupt) const {
    std::vector<Genome> genomes(creatures.size());
    std::transform(creatures.begin(), creatures.end(), genomes.begin(), std::mem_fn(&Creature::genome));
    const std::vector<Score> scores = scoreAll(genomes, m_conditions, interrupt, needsGaits(needs));
    for (std::size_t index = 0; index < scores.size(); ++index) {
        creatures[index].score = scores[index];
    }
    return scores.size() == creatures.size();
}

double Breeder::distance(const Creature& a, const Creature& b) const {
    return geneticDistance(a.genome, b.genome);
}

evolution::Evaluation Breeder::evaluationOf(const Creature& creature, evolution::Needs /*needs*/) const {
    const Gait gait = creature.score.gait.value_or(Gait());
    const auto [first, second, third] = gait.thirds;
    return {.objectives = creature.score.objectives.empty()
                              ? std::vector(std::max<std::size_t>(m_objectives.count(), 1), creature.fitness())
                              : creature.score.objectives,
            .cases = creature.score.byFormula ? std::vector(4, creature.fitness()) // A formula has no parts.
                                              : std::vector{first, second, third, std::min({first, second, third})},
            .descriptor = descriptorOf(creature.genome, gait)};
}

} // namespace lifebench::creatures
