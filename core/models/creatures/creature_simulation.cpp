#include "core/models/creatures/creature_simulation.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/keys.h"
#include "core/models/creatures/breeder.h"
#include "core/models/creatures/creature_metrics.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/lineage_bytes.h"
#include "core/models/creatures/trial/batch.h"
#include "core/models/creatures/trial/keys.h"
#include "core/support/packed.h"
#include "core/text/json_fields.h"

namespace lifebench::creatures {
namespace {

constexpr QStringView injectAction = u"inject";

std::vector<Creature> creaturesOf(std::vector<Genome> genomes) {
    std::vector<Creature> creatures(genomes.size());
    for (std::size_t index = 0; index < genomes.size(); ++index) {
        creatures[index].genome = std::move(genomes[index]);
    }
    return creatures;
}

/// The event holds what a child keeps of its parent, who may have died. One that is still known gives its line too.
Creature parentFrom(const QJsonObject& json, const Lineage& lineage) {
    Creature parent;
    parent.id = wholeNumberAt(json, "id", 0, maxStep);
    parent.born = wholeNumberAt(json, "born", 0, maxStep);
    parent.score.distance = json["distance"].toDouble();
    parent.genome = genomesFromJson({json["genome"]}).front();
    const CreaturePtr known = lineage.find(parent.id);
    return known && known->genome == parent.genome ? *known : parent;
}

void scoreAtAFineStep(std::span<Creature> creatures, const Conditions& conditions) {
    const std::vector<Score> scores = meansOverCourses(conditions, [&](const Conditions& course) {
        std::vector<Trial> trials;
        for (const Creature& creature : creatures) {
            trials.push_back({&creature.genome, course.forAudit(), {.substeps = 8}});
        }
        return runTrials(trials);
    });
    for (std::size_t index = 0; index < scores.size(); ++index) {
        creatures[index].score = scores[index];
    }
}

DataTable creaturesToTable(std::span<const CreaturePtr> creatures, const QStringList& objectives) {
    DataTable table{.columns = model().info().populationColumns, .cells = {}};
    for (qsizetype number = 1; number <= objectives.size(); ++number) {
        table.columns << QStringLiteral("objective%1").arg(number);
    }
    for (const CreaturePtr& c : creatures) {
        const auto parent = [&](std::size_t index) {
            return index < c->parents.size() ? static_cast<double>(c->parents[index].who.id) : -1;
        };
        table.cells.insert(table.cells.end(),
                           {static_cast<double>(c->id), static_cast<double>(c->born), parent(0), parent(1),
                            static_cast<double>(c->genome.joints.size()), static_cast<double>(c->genome.muscles.size()),
                            c->score.distance, c->score.broken ? 1.0 : 0.0});
        std::ranges::copy(c->score.objectives, std::back_inserter(table.cells));
        table.cells.resize(table.cells.size() + (c->score.broken ? static_cast<std::size_t>(objectives.size()) : 0),
                           std::nan(""));
    }
    return table;
}

/// Drops the one whose loss leaves the shortest gap, but never the first or the last.
void dropOneChampion(std::vector<Champion>& champions) {
    const auto gap = [](auto champion) { return champion[1].since - champion[-1].since; };
    auto dropped = champions.begin() + 1;
    for (auto each = dropped; each + 1 != champions.end(); ++each) {
        dropped = gap(each) < gap(dropped) ? each : dropped;
    }
    champions.erase(dropped);
}

} // namespace

CreatureSimulation::CreatureSimulation(const Parameters& parameters, Seed seed, const QByteArray* saved)
    : EvolutionSimulation(parameters, seed, evolution::algorithmOf, lineageSection, metricTable()),
      m_watchesBest(measuresQuantities(parameters)) {
    if (saved == nullptr) {
        start(evolution::firstGeneration(parameters));
        return;
    }
    resume(*saved, [&](const StateSection& section) {
        Lineage lineage = unpackLineage(section, parameters.text(keys::fitness), problem().objectives().count());
        watchBest(lineage);
        return lineage;
    });
    requireSoundState(state().champions.back().conditions == problem().conditions());
}

Event CreatureSimulation::injectionEvent(const QJsonArray& genomes) {
    return {.action = injectAction.toString(), .values = {{"genomes", genomes}}};
}

Event CreatureSimulation::injectionEvent(const Genome& genome, const Creature& parent) {
    Event event = injectionEvent({genomeToJson(genome)});
    event.values["parent"] = QJsonObject{{"id", qint64{parent.id}},
                                         {"born", qint64{parent.born}},
                                         {"distance", parent.score.distance},
                                         {"genome", genomeToJson(parent.genome)}};
    return event;
}

Event CreatureSimulation::replacementEvent(const QJsonArray& genomes) {
    return {.action = replaceAction.toString(), .values = {{"genomes", genomes}}};
}

void CreatureSimulation::markFounders(std::span<Creature> founders) const {
    for (std::size_t index = 0; index < founders.size(); ++index) {
        founders[index].founders.resize(index / 64 + 1);
        founders[index].founders.back() = std::uint64_t{1} << index % 64;
    }
}

void CreatureSimulation::nudge(Creature& creature) const {
    constexpr double trace = 1e-4; // In seconds.
    double& period = creature.genome.period;
    period += periodRange.contains(period + trace) ? trace : -trace;
}

void CreatureSimulation::watchBest(Lineage& lineage) const {
    if (const CreaturePtr& best = lineage.bestSoFar; m_watchesBest && lineage.watched.first != best) {
        lineage.watched = {best, best->score.gait
                                     ? best->score.gait
                                     : scoreAll({&best->genome, 1}, problem().conditions(), {}, true).front().gait};
    }
}

void CreatureSimulation::afterScoring(Lineage& lineage) const {
    lineage.census.take(lineage.generation, lineage.ranked);
    const CreaturePtr& best = lineage.ranked.front();
    const Conditions& conditions = problem().conditions();
    watchBest(lineage);
    std::vector<Champion>& champions = lineage.champions;
    if (!champions.empty() && champions.back().since == lineage.generation) {
        champions.pop_back();
    }
    if (champions.empty() || champions.back().creature->id != best->id || champions.back().conditions != conditions) {
        champions.push_back({lineage.generation, conditions, best});
    }
    if (champions.size() > mostChampions) {
        dropOneChampion(champions);
    }
}

std::vector<Creature> CreatureSimulation::individualsOf(const Event& event) const {
    std::vector<Genome> genomes = genomesFromJson(event.values["genomes"].toArray());
    model().info().parameters.at(evolution::keys::population).check(std::max(2.0, static_cast<double>(genomes.size())));
    if (genomes.size() == 1 && !drawsRest(event)) {
        genomes.push_back(genomes.front()); // A population takes two.
    }
    return creaturesOf(std::move(genomes));
}

void CreatureSimulation::act(const Event& event) {
    if (event.action != injectAction) {
        EvolutionSimulation::act(event);
        return;
    }
    std::vector<Genome> genomes = genomesFromJson(event.values["genomes"].toArray());
    const std::size_t living = state().ranked.size();
    if (genomes.size() > living) {
        throw InputError(Core::tr("%1 bodies do not fit into a population of %2").arg(genomes.size()).arg(living));
    }
    const std::size_t kept = living - genomes.size();
    std::vector<Creature> entrants = creaturesOf(std::move(genomes));
    if (event.values.contains("parent")) {
        const Creature parent = parentFrom(objectAt(event.values, "parent"), state());
        for (Creature& entrant : entrants) {
            entrant.descendFrom(parent);
        }
    }
    admit(kept, std::move(entrants));
}

BestIndividual CreatureSimulation::bestIndividual(bool audit) const {
    const auto mainScoreOf = [this](std::span<const Creature> scored) {
        return hasObjectives() ? hypervolumeOf(scored, problem()) : scored.front().score.value();
    };
    std::vector<Creature> judged = champions();
    BestIndividual best{genomeToJson(state().bestSoFar->genome), mainScoreOf(judged)};
    if (audit) {
        scoreAtAFineStep(judged, problem().conditions());
        best.auditedScore = mainScoreOf(judged);
    }
    return best;
}

QByteArray CreatureSimulation::packed(bool whole) const {
    return packLineage(state(), whole);
}

DataTable CreatureSimulation::population() const {
    return creaturesToTable(state().byId(), problem().conditions().objectives);
}

DataTable CreatureSimulation::bestAsTable() const {
    return creaturesToTable({&state().bestSoFar, 1}, problem().conditions().objectives);
}

QJsonArray CreatureSimulation::genomes() const {
    QJsonArray all;
    for (const CreaturePtr& creature : state().ranked) {
        all.append(genomeToJson(creature->genome));
    }
    return all;
}

} // namespace lifebench::creatures
