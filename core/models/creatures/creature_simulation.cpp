#include "core/models/creatures/creature_simulation.h"

#include "core/models/creatures/batch.h"
#include "core/models/creatures/creature_metrics.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome_json.h"
#include "core/models/creatures/lineage_bytes.h"
#include "core/models/creatures/variation.h"
#include "core/support/packed.h"
#include "core/text/json_fields.h"

namespace lifebench::creatures {
namespace {

using Kind = evolution::Origin::Kind;

enum Stream : std::uint8_t { SelectionStream = 1, BirthStream };

constexpr QStringView injectAction = u"inject";
constexpr QStringView foundAction = u"population";

bool ranksHigher(const CreaturePtr& a, const CreaturePtr& b) {
    return std::pair(-a->score.fitness(), a->id) < std::pair(-b->score.fitness(), b->id);
}

void addParent(Creature& child, const Creature& parent) {
    child.parents.push_back({{parent.id, parent.born, parent.score.distance}, parent.genome});
    inheritFounders(child.founders, parent.founders);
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

CreatureSimulation::CreatureSimulation(const Parameters& parameters, Seed seed) : m_seed(seed) {
    readParameters(parameters);
    std::vector<Genome> first(static_cast<std::size_t>(parameters.integer("population")));
    for (std::int64_t id = 0; Genome & genome : first) {
        genome = conceive({}, id++).genome;
    }
    found(std::move(first));
}

CreatureSimulation::CreatureSimulation(const Parameters& parameters, Seed seed, const QByteArray& state)
    : m_seed(seed), m_lineage(unpackLineage(state)) {
    readParameters(parameters);
    requireSoundState(m_lineage.champions.back().conditions == m_conditions);
}

Event CreatureSimulation::injectionEvent(const QJsonArray& genomes) {
    return {.action = injectAction.toString(), .values = {{"genomes", genomes}}};
}

Event CreatureSimulation::replacementEvent(const QJsonArray& genomes) {
    return {.action = foundAction.toString(), .values = {{"genomes", genomes}}};
}

void CreatureSimulation::readParameters(const Parameters& parameters) {
    m_conditions = Conditions::from(parameters);
    m_selection = evolution::Selection::from(parameters);
    m_mutationRate = parameters.real("mutation_rate");
    m_crossover = parameters.flag("crossover");
}

Creature CreatureSimulation::conceive(const evolution::Origin& origin, std::int64_t id) const {
    Random random(m_seed, {BirthStream, static_cast<std::uint64_t>(id)});
    Creature child;
    child.id = id;
    child.born = m_lineage.generation + 1;
    if (origin.kind == Kind::Newcomer) {
        child.genome = randomGenome(random);
        return child;
    }
    const Creature& first = *m_lineage.ranked[origin.first];
    addParent(child, first);
    child.genome = first.genome;
    if (m_crossover) {
        const Creature& second = *m_lineage.ranked[origin.second];
        addParent(child, second);
        child.genome = crossover(first.genome, second.genome, random);
    }
    child.genome = mutated(child.genome, m_mutationRate, random);
    child.line = first.line;
    child.line.insert(child.line.begin(), child.parents.front().who);
    child.line.resize(std::min(child.line.size(), Creature::longestLine));
    return child;
}

std::vector<Creature> CreatureSimulation::newcomers(std::vector<Genome> genomes) const {
    std::vector<Creature> creatures(genomes.size());
    for (std::size_t index = 0; index < genomes.size(); ++index) {
        creatures[index].id = m_lineage.nextId + static_cast<std::int64_t>(index);
        creatures[index].born = m_lineage.generation;
        creatures[index].genome = std::move(genomes[index]);
    }
    giveScores(creatures, {});
    return creatures;
}

void CreatureSimulation::found(std::vector<Genome> genomes) {
    m_lineage = m_lineage.generation == 0 ? Lineage() : m_lineage;
    std::vector<Creature> founders = newcomers(std::move(genomes));
    for (std::size_t index = 0; index < founders.size(); ++index) {
        founders[index].founders.resize(index / 64 + 1);
        founders[index].founders.back() = std::uint64_t{1} << index % 64;
    }
    m_lineage.bestSoFar.reset();
    settle({}, std::move(founders));
}

bool CreatureSimulation::giveScores(std::vector<Creature>& creatures, const Interrupt& interrupt) const {
    std::vector<Genome> genomes(creatures.size());
    std::transform(creatures.begin(), creatures.end(), genomes.begin(), std::mem_fn(&Creature::genome));
    const std::vector<Score> scores = scoreAll(genomes, m_conditions, interrupt);
    for (std::size_t index = 0; index < scores.size(); ++index) {
        creatures[index].score = scores[index];
    }
    return scores.size() == creatures.size();
}

void CreatureSimulation::settle(std::vector<CreaturePtr> kept, std::vector<Creature> scored) {
    m_lineage.evaluations += std::ssize(scored);
    for (Creature& creature : scored) {
        m_lineage.nextId = std::max(m_lineage.nextId, creature.id + 1);
        kept.push_back(std::make_shared<const Creature>(std::move(creature)));
    }
    std::sort(kept.begin(), kept.end(), ranksHigher);
    m_lineage.ranked = std::move(kept);

    const CreaturePtr& best = m_lineage.ranked.front();
    if (!m_lineage.bestSoFar || ranksHigher(best, m_lineage.bestSoFar)) {
        m_lineage.bestSoFar = best;
    }
    std::vector<Champion>& champions = m_lineage.champions;
    if (!champions.empty() && champions.back().since == m_lineage.generation) {
        champions.pop_back();
    }
    if (champions.empty() || champions.back().creature->id != best->id || champions.back().conditions != m_conditions) {
        champions.push_back({m_lineage.generation, m_conditions, best});
    }
    if (champions.size() > mostChampions) {
        dropOneChampion(champions);
    }
}

bool CreatureSimulation::advance(Step step, const Interrupt& interrupt) {
    std::vector<double> fitness;
    fitness.reserve(m_lineage.ranked.size());
    for (const CreaturePtr& creature : m_lineage.ranked) {
        fitness.push_back(creature->score.fitness());
    }
    Random random(m_seed, {SelectionStream, static_cast<std::uint64_t>(step)});
    std::vector<CreaturePtr> survivors;
    std::vector<Creature> children;
    for (const evolution::Origin& origin : evolution::nextGeneration(fitness, m_selection, random)) {
        if (origin.kind == Kind::Survivor) {
            survivors.push_back(m_lineage.ranked[origin.first]);
        } else {
            children.push_back(conceive(origin, m_lineage.nextId + std::ssize(children)));
        }
    }
    // Under a budget, the places of the children that go unscored stay with the best of those they would replace.
    const std::int64_t allowed = m_lineage.budget - m_lineage.evaluations;
    if (allowed > 0 && allowed < std::ssize(children)) {
        children.resize(static_cast<std::size_t>(allowed));
        survivors.assign(m_lineage.ranked.begin(), m_lineage.ranked.end() - allowed);
    }
    if (!giveScores(children, interrupt)) {
        return false;
    }
    ++m_lineage.generation;
    settle(std::move(survivors), std::move(children));
    return true;
}

void CreatureSimulation::setParameters(const Parameters& parameters) {
    const Conditions before = m_conditions;
    readParameters(parameters);
    if (m_conditions == before) {
        return;
    }
    // At once, so that the next selection never goes by scores from another world.
    std::vector<Creature> everyone;
    everyone.reserve(m_lineage.ranked.size());
    for (const CreaturePtr& creature : m_lineage.ranked) {
        everyone.push_back(*creature);
    }
    giveScores(everyone, {});
    m_lineage.bestSoFar.reset();
    // Choosing an environment before the first step is the same as having started in it.
    m_lineage.evaluations = m_lineage.generation == 0 ? 0 : m_lineage.evaluations;
    settle({}, std::move(everyone));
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
        found(std::move(genomes));
        return;
    }
    std::vector<CreaturePtr> kept = m_lineage.ranked;
    if (genomes.size() > kept.size()) {
        throw InputError(Core::tr("%1 bodies do not fit into a population of %2").arg(genomes.size()).arg(kept.size()));
    }
    kept.resize(kept.size() - genomes.size());
    settle(std::move(kept), newcomers(std::move(genomes)));
}

std::vector<double> CreatureSimulation::measure() const {
    return creatures::measure(m_lineage);
}

std::vector<double> CreatureSimulation::measurePartWay(std::int64_t evaluations,
                                                       const std::vector<double>& before) const {
    // Children are scored in the order of their ids. The rest describes the last whole generation.
    const std::int64_t firstUnscored = m_lineage.nextId - (m_lineage.evaluations - evaluations);
    std::vector<double> metrics = before;
    metrics[EvaluationsMetric] = static_cast<double>(evaluations);
    for (const CreaturePtr& creature : m_lineage.ranked) {
        if (creature->id < firstUnscored && !creature->score.broken) {
            metrics[BestDistanceMetric] = std::max(metrics[BestDistanceMetric], creature->score.distance);
        }
    }
    return metrics;
}

Trophy CreatureSimulation::trophy(bool audit) const {
    const Creature& best = *m_lineage.bestSoFar;
    return {genomeToJson(best.genome), best.score.distance,
            audit ? runTrial(best.genome, m_conditions, {.substeps = 8}).distance : 0};
}

QString CreatureSimulation::hash() const {
    return hashOf(packLiving(m_lineage));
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
    frame->conditions = m_conditions;
    frame->lineage = m_lineage;
    return frame;
}

} // namespace lifebench::creatures
