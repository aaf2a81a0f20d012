#include "core/models/creatures/creature_simulation.h"

#include "core/models/creatures/breeder.h"
#include "core/models/creatures/creature_metrics.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome_json.h"
#include "core/models/creatures/lineage_bytes.h"
#include "core/support/packed.h"
#include "core/text/json_fields.h"

namespace lifebench::creatures {
namespace {

constexpr QStringView injectAction = u"inject";
constexpr QStringView foundAction = u"population";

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

CreatureSimulation::CreatureSimulation(const Parameters& parameters, Seed seed)
    : m_seed(seed), m_breeder(std::make_shared<Breeder>(parameters, seed)) {
    found(m_breeder->engine().founders(static_cast<std::size_t>(parameters.integer("population"))));
}

CreatureSimulation::CreatureSimulation(const Parameters& parameters, Seed seed, const QByteArray& state)
    : m_seed(seed), m_breeder(std::make_shared<Breeder>(parameters, seed)), m_lineage(unpackLineage(state)) {
    requireSoundState(m_lineage.champions.back().conditions == m_breeder->conditions());
    m_breeder->watch(m_lineage);
    m_lineage.census.take(m_lineage.generation, m_lineage.ranked); // The first release kept none.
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
    return {.action = foundAction.toString(), .values = {{"genomes", genomes}}};
}

void CreatureSimulation::found(std::vector<Creature> founders) {
    m_lineage = m_lineage.generation == 0 ? Lineage() : m_lineage;
    for (std::size_t index = 0; index < founders.size(); ++index) {
        founders[index].founders.resize(index / 64 + 1);
        founders[index].founders.back() = std::uint64_t{1} << index % 64;
    }
    m_lineage.bestSoFar.reset();
    m_breeder->engine().admit(m_lineage, 0, std::move(founders));
    noteChampion();
}

void CreatureSimulation::noteChampion() {
    m_lineage.census.take(m_lineage.generation, m_lineage.ranked);
    const CreaturePtr& best = m_lineage.ranked.front();
    const Conditions& conditions = m_breeder->conditions();
    std::vector<Champion>& champions = m_lineage.champions;
    if (!champions.empty() && champions.back().since == m_lineage.generation) {
        champions.pop_back();
    }
    if (champions.empty() || champions.back().creature->id != best->id || champions.back().conditions != conditions) {
        champions.push_back({m_lineage.generation, conditions, best});
    }
    if (champions.size() > mostChampions) {
        dropOneChampion(champions);
    }
}

bool CreatureSimulation::advance(Step /*step*/, const Interrupt& interrupt) {
    if (!m_breeder->engine().advance(m_lineage, interrupt)) {
        return false;
    }
    noteChampion();
    return true;
}

void CreatureSimulation::setParameters(const Parameters& parameters) {
    const Conditions before = m_breeder->conditions();
    m_breeder = std::make_shared<Breeder>(parameters, m_seed);
    if (m_breeder->conditions() == before) {
        m_breeder->watch(m_lineage);
        return;
    }
    // Choosing an environment before the first step is the same as having started in it.
    m_lineage.evaluations = m_lineage.generation == 0 ? 0 : m_lineage.evaluations;
    // At once, so that the next selection never goes by scores from another world.
    m_breeder->engine().rescore(m_lineage);
    noteChampion();
}

void CreatureSimulation::act(const Event& event) {
    if (event.action == Event::budgetAction) {
        m_lineage.budget = wholeNumberAt(event.values, "evaluations", 0, maxStep);
        return;
    }
    if (event.action != injectAction && event.action != foundAction) {
        throw unknownAction(event);
    }
    std::vector<Genome> genomes = genomesFromJson(event.values["genomes"].toArray());
    if (event.action == foundAction) {
        model().info().parameters.at("population").check(static_cast<double>(genomes.size()));
        found(creaturesOf(std::move(genomes)));
        return;
    }
    const std::size_t living = m_lineage.ranked.size();
    if (genomes.size() > living) {
        throw InputError(Core::tr("%1 bodies do not fit into a population of %2").arg(genomes.size()).arg(living));
    }
    const std::size_t kept = living - genomes.size();
    std::vector<Creature> entrants = creaturesOf(std::move(genomes));
    if (event.values.contains("parent")) {
        const Creature parent = parentFrom(objectAt(event.values, "parent"), m_lineage);
        for (Creature& entrant : entrants) {
            entrant.descendFrom(parent);
        }
    }
    m_breeder->engine().admit(m_lineage, kept, std::move(entrants));
    noteChampion();
}

std::vector<double> CreatureSimulation::measure() const {
    std::vector<double> metrics = creatures::measure(m_lineage);
    if (!m_breeder->conditions().formula.isEmpty()) {
        metrics.push_back(m_lineage.bestSoFar->score.value());
    }
    if (m_breeder->strategy().diagnoses()) {
        m_lineage.diagnostics.appendTo(metrics, m_lineage.bestShare());
    }
    return metrics;
}

std::vector<double> CreatureSimulation::measurePartWay(std::int64_t evaluations,
                                                       const std::vector<double>& before) const {
    std::vector<double> metrics = before;
    metrics[EvaluationsMetric] = static_cast<double>(evaluations);
    double& best = metrics[m_breeder->conditions().formula.isEmpty() ? BestDistanceMetric : BestFitnessMetric];
    best = m_lineage.bestAt(evaluations, best);
    return metrics;
}

Trophy CreatureSimulation::trophy(bool audit) const {
    const Creature& best = *m_lineage.bestSoFar;
    return {genomeToJson(best.genome), best.score.value(),
            audit ? runTrial(best.genome, m_breeder->conditions(), {.substeps = 8}).value() : 0};
}

QString CreatureSimulation::hash() const {
    return hashOf(packLiving(m_lineage) + m_lineage.packedMemory());
}

QByteArray CreatureSimulation::save() const {
    return packLineage(m_lineage);
}

DataTable CreatureSimulation::population() const {
    std::vector<CreaturePtr> byId = m_lineage.ranked;
    std::sort(byId.begin(), byId.end(), [](const CreaturePtr& a, const CreaturePtr& b) { return a->id < b->id; });
    DataTable table{.columns = model().info().populationColumns, .cells = {}};
    for (const CreaturePtr& c : byId) {
        const auto parent = [&](std::size_t index) {
            return index < c->parents.size() ? static_cast<double>(c->parents[index].who.id) : -1;
        };
        table.cells.insert(table.cells.end(),
                           {static_cast<double>(c->id), static_cast<double>(c->born), parent(0), parent(1),
                            static_cast<double>(c->genome.joints.size()), static_cast<double>(c->genome.muscles.size()),
                            c->score.distance, c->score.broken ? 1.0 : 0.0});
    }
    return table;
}

QJsonArray CreatureSimulation::genomes() const {
    QJsonArray all;
    for (const CreaturePtr& creature : m_lineage.ranked) {
        all.append(genomeToJson(creature->genome));
    }
    return all;
}

std::unique_ptr<Frame> CreatureSimulation::frame() const {
    auto frame = std::make_unique<CreatureFrame>();
    frame->evaluations = m_lineage.evaluations;
    frame->conditions = m_breeder->conditions();
    frame->breeder = m_breeder;
    frame->lineage = m_lineage;
    return frame;
}

} // namespace lifebench::creatures
