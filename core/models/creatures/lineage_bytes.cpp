#include "core/models/creatures/lineage_bytes.h"

#include "core/models/creatures/breeder.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/validity.h"
#include "core/support/packed.h"
#include "core/text/json_text.h"

#include <QJsonDocument>

#include <cmath>

namespace lifebench::creatures {
namespace {

/// Version 2 added each body's value under a formula, the champions' conditions as settings, and the census.
constexpr SectionKind lineageSection{"lineage", 2};

/// A hash goes by version 1, so that it never changes. What version 2 adds follows from the rest.
enum class Layout : std::uint8_t { First, Second };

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

void packCreature(QByteArray& bytes, const Creature& creature, Layout layout) {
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
    if (layout == Layout::Second) {
        pack(bytes, creature.score.byFormula.value_or(std::nan("")));
    }
}

Creature takeCreature(Unpacker& bytes, Layout layout) {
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
    if (const double value = layout == Layout::Second ? bytes.take<double>() : std::nan(""); !std::isnan(value)) {
        creature.score.byFormula = value;
    }
    requireSoundState(std::abs(creature.score.distance) <= brokenSpeed * trialSteps && creature.parents.size() <= 2);
    return creature;
}

/// Nothing if they are those of the champion before, since a terrain is large.
void packConditions(QByteArray& bytes, const Conditions& conditions, const Conditions* before) {
    const QByteArray json = before != nullptr && *before == conditions
                                ? QByteArray()
                                : QJsonDocument(changesToJson(conditions.asChanges())).toJson(QJsonDocument::Compact);
    packList(bytes, std::vector(json.begin(), json.end()));
}

Conditions takeConditions(Unpacker& bytes, Layout layout, const Conditions* before) {
    if (layout == Layout::First) {
        Conditions conditions{bytes.take<Environment>(), bytes.take<std::uint8_t>() != 0, bytes.take<double>(),
                              bytes.take<double>()};
        requireSoundState(conditions.environment <= Environment::Water && std::isfinite(conditions.grip) &&
                          GeneRange{0, trialSeconds}.contains(conditions.settleTime));
        return conditions;
    }
    const QByteArray json = bytes.takeBytes().toByteArray();
    if (json.isEmpty() && before != nullptr) {
        return *before;
    }
    const ParameterTable& table = model().info().parameters;
    return Conditions::from(model().changed(table.defaults(), changesFromJson(table, parseJsonObject(json)), 0));
}

QByteArray packLiving(const Lineage& lineage, Layout layout) {
    QByteArray bytes;
    for (const std::int64_t count :
         {lineage.generation, lineage.nextId, lineage.evaluations, std::int64_t{std::ssize(lineage.ranked)}}) {
        pack(bytes, count);
    }
    for (const CreaturePtr& creature : lineage.ranked) {
        packCreature(bytes, *creature, layout);
    }
    return bytes;
}

} // namespace

QByteArray packLiving(const Lineage& lineage) {
    return packLiving(lineage, Layout::First);
}

QByteArray packLineage(const Lineage& lineage) {
    QByteArray bytes = packLiving(lineage, Layout::Second);
    pack(bytes, lineage.budget);
    packCreature(bytes, *lineage.bestSoFar, Layout::Second);
    pack(bytes, std::int64_t{std::ssize(lineage.champions)});
    for (const Conditions* before = nullptr; const Champion& champion : lineage.champions) {
        pack(bytes, champion.since);
        packConditions(bytes, champion.conditions, std::exchange(before, &champion.conditions));
        packCreature(bytes, *champion.creature, Layout::Second);
    }
    lineage.census.appendTo(bytes);
    return lineage.packedWith({lineageSection, bytes});
}

Lineage unpackLineage(const QByteArray& bytes) {
    const StateSections sections(bytes,
                                 {lineageSection, evolution::StrategyMemory::section, evolution::Diagnostics::section});
    Unpacker rest(sections.required(lineageSection));
    const Layout layout = sections.find(lineageSection)->kind.version == 1 ? Layout::First : Layout::Second;
    Lineage lineage;
    lineage.generation = rest.takeCount(0, maxStep);
    lineage.nextId = rest.takeCount(0, maxStep);
    lineage.evaluations = rest.takeCount(0, maxStep);
    std::vector<Creature> living;
    for (std::int64_t left = rest.takeCount(2, maxPopulation); left > 0; --left) {
        living.push_back(takeCreature(rest, layout));
    }
    lineage.restore(std::move(living), sections, descriptorOf({}, {}));
    lineage.budget = rest.takeCount(0, maxStep);
    lineage.bestSoFar = std::make_shared<const Creature>(takeCreature(rest, layout));
    for (std::int64_t left = rest.takeCount(1, mostChampions); left > 0; --left) {
        const Conditions* before = lineage.champions.empty() ? nullptr : &lineage.champions.back().conditions;
        lineage.champions.push_back({rest.take<Step>(), takeConditions(rest, layout, before),
                                     std::make_shared<const Creature>(takeCreature(rest, layout))});
    }
    lineage.census = layout == Layout::Second ? Census::from(rest) : Census();
    requireSoundState(rest.atEnd());
    return lineage;
}

} // namespace lifebench::creatures
