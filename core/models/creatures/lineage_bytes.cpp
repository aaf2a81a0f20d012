#include "core/models/creatures/lineage_bytes.h"

#include "core/models/creatures/breeder.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome/validity.h"
#include "core/support/packed.h"
#include "core/text/json_text.h"

#include <QJsonDocument>

#include <cmath>

namespace lifebench::creatures {
namespace {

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
    pack(bytes, creature.score.byFormula.value_or(std::nan("")));
    for (const double objective : creature.score.objectives) {
        pack(bytes, objective);
    }
}

Creature takeCreature(Unpacker& bytes, Layout layout, std::size_t objectives) {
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
    while (!creature.score.broken && creature.score.objectives.size() < objectives) {
        creature.score.objectives.push_back(bytes.take<double>());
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

/// The goal is the same throughout a run, and the run's own settings have it in today's words.
Conditions takeConditions(Unpacker& bytes, Layout layout, const Conditions* before, const QString& goal) {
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
    QJsonObject settings = parseJsonObject(json);
    settings["fitness"] = goal;
    settings["arithmetic"] = settings.value("arithmetic").toString("double"); // The only one that version 1 had.
    return Conditions::from(model().changed(table.defaults(), changesFromJson(table, settings), 0));
}

} // namespace

QByteArray packLineage(const Lineage& lineage, bool whole) {
    QByteArray bytes;
    lineage.packInto(bytes, false, whole, packCreature);
    if (!whole) {
        return bytes;
    }
    pack(bytes, std::int64_t{std::ssize(lineage.champions)});
    for (const Conditions* before = nullptr; const Champion& champion : lineage.champions) {
        pack(bytes, champion.since);
        packConditions(bytes, champion.conditions, std::exchange(before, &champion.conditions));
        packCreature(bytes, *champion.creature);
    }
    lineage.census.appendTo(bytes);
    return bytes;
}

Lineage unpackLineage(const StateSection& section, const QString& goal, std::size_t objectives) {
    Unpacker rest(section.bytes);
    const Layout layout = section.kind.version == 1 ? Layout::First : Layout::Second;
    Lineage lineage;
    lineage.takeFrom(rest, false, 1, maxPopulation, [&] { return takeCreature(rest, layout, objectives); });
    for (std::int64_t left = rest.takeCount(1, mostChampions); left > 0; --left) {
        const Conditions* before = lineage.champions.empty() ? nullptr : &lineage.champions.back().conditions;
        lineage.champions.push_back({rest.take<Step>(), takeConditions(rest, layout, before, goal),
                                     std::make_shared<const Creature>(takeCreature(rest, layout, objectives))});
    }
    lineage.census = layout == Layout::Second ? Census::from(rest) : Census();
    lineage.census.take(lineage.generation, lineage.ranked);
    requireSoundState(rest.atEnd());
    return lineage;
}

} // namespace lifebench::creatures
