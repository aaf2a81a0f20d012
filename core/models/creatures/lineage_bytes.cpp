#include "core/models/creatures/lineage_bytes.h"

#include "core/models/creatures/breeder.h"
#include "core/models/creatures/validity.h"
#include "core/support/packed.h"

#include <cmath>

namespace lifebench::creatures {
namespace {

constexpr SectionKind lineageSection{"lineage"};

void packGenome(QByteArray& bytes, const Genome& genome) {
    pack(bytes, genome.period);
    packList(bytes, genome.joints);
    packList(bytes, genome.muscles);
}

Genome takeGenome(Unpacker& bytes) {
    Genome genome{bytes.take<double>(), bytes.takeList<Joint>(), bytes.takeList<Muscle>()};
    requireSoundState(isValid(genome));
    return genome;
}

void packCreature(QByteArray& bytes, const Creature& creature) {
    pack(bytes, creature.id);
    pack(bytes, creature.born);
    packGenome(bytes, creature.genome);
    pack(bytes, creature.score.distance);
    pack(bytes, creature.score.broken);
    pack(bytes, static_cast<std::uint8_t>(creature.parents.size()));
    for (const Parent& parent : creature.parents) {
        pack(bytes, parent.who);
        packGenome(bytes, parent.genome);
    }
    packList(bytes, creature.line);
    packList(bytes, creature.founders);
}

Creature takeCreature(Unpacker& bytes) {
    Creature creature;
    creature.id = bytes.take<std::int64_t>();
    creature.born = bytes.take<Step>();
    creature.genome = takeGenome(bytes);
    creature.score = {bytes.take<double>(), bytes.take<std::uint8_t>() != 0};
    for (auto parents = bytes.take<std::uint8_t>(); parents > 0; --parents) {
        creature.parents.push_back({bytes.take<Ancestor>(), takeGenome(bytes)});
    }
    creature.line = bytes.takeList<Ancestor>();
    creature.founders = bytes.takeList<std::uint64_t>();
    requireSoundState(std::abs(creature.score.distance) <= brokenSpeed * trialSteps && creature.parents.size() <= 2);
    return creature;
}

Champion takeChampion(Unpacker& bytes) {
    Champion champion{
        bytes.take<Step>(),
        {bytes.take<Environment>(), bytes.take<std::uint8_t>() != 0, bytes.take<double>(), bytes.take<double>()},
        std::make_shared<const Creature>(takeCreature(bytes))};
    const Conditions& conditions = champion.conditions;
    requireSoundState(conditions.environment <= Environment::Water && std::isfinite(conditions.grip) &&
                      GeneRange{0, trialSeconds}.contains(conditions.settleTime));
    return champion;
}

} // namespace

QByteArray packLiving(const Lineage& lineage) {
    QByteArray bytes;
    for (const std::int64_t count :
         {lineage.generation, lineage.nextId, lineage.evaluations, std::int64_t{std::ssize(lineage.ranked)}}) {
        pack(bytes, count);
    }
    for (const CreaturePtr& creature : lineage.ranked) {
        packCreature(bytes, *creature);
    }
    return bytes;
}

QByteArray packLineage(const Lineage& lineage) {
    QByteArray bytes = packLiving(lineage);
    pack(bytes, lineage.budget);
    packCreature(bytes, *lineage.bestSoFar);
    pack(bytes, std::int64_t{std::ssize(lineage.champions)});
    for (const Champion& champion : lineage.champions) {
        pack(bytes, champion.since);
        pack(bytes, champion.conditions.environment);
        pack(bytes, champion.conditions.robust);
        pack(bytes, champion.conditions.grip);
        pack(bytes, champion.conditions.settleTime);
        packCreature(bytes, *champion.creature);
    }
    return lineage.packedWith({lineageSection, bytes});
}

Lineage unpackLineage(const QByteArray& bytes) {
    const StateSections sections(bytes,
                                 {lineageSection, evolution::StrategyMemory::section, evolution::Diagnostics::section});
    Unpacker rest(sections.required(lineageSection));
    Lineage lineage;
    lineage.generation = rest.takeCount(0, maxStep);
    lineage.nextId = rest.takeCount(0, maxStep);
    lineage.evaluations = rest.takeCount(0, maxStep);
    std::vector<Creature> living;
    for (std::int64_t left = rest.takeCount(2, maxPopulation); left > 0; --left) {
        living.push_back(takeCreature(rest));
    }
    lineage.restore(std::move(living), sections, descriptorOf({}, {}));
    lineage.budget = rest.takeCount(0, maxStep);
    lineage.bestSoFar = std::make_shared<const Creature>(takeCreature(rest));
    for (std::int64_t left = rest.takeCount(1, mostChampions); left > 0; --left) {
        lineage.champions.push_back(takeChampion(rest));
    }
    requireSoundState(rest.atEnd());
    return lineage;
}

} // namespace lifebench::creatures
