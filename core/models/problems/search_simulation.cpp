#include "core/models/problems/search_simulation.h"

#include "core/models/problems/problem_model.h"
#include "core/models/problems/search_metrics.h"
#include "core/models/problems/search_state.h"
#include "core/text/json_fields.h"

namespace lifebench::problems {

SearchSimulation::SearchSimulation(const Parameters& parameters, Seed seed)
    : m_parameters(parameters), m_seed(seed), m_solver(std::make_shared<Solver>(parameters, seed)) {
    found(m_solver->engine().founders(static_cast<std::size_t>(parameters.integer("population"))));
}

SearchSimulation::SearchSimulation(const Parameters& parameters, Seed seed, const QByteArray& state)
    : m_parameters(parameters), m_seed(seed), m_solver(std::make_shared<Solver>(parameters, seed)),
      m_search(unpackSearch(state, m_solver->shape())) {
    requireSoundState(std::ssize(m_search.ranked) == parameters.integer("population"));
}

Event SearchSimulation::replacementEvent(const QByteArray& genomes) {
    return {.action = "population", .values = {{"genomes", QString::fromLatin1(genomes.toBase64())}}};
}

void SearchSimulation::found(std::vector<Solution> founders) {
    if (m_search.generation == 0) {
        m_search = {};
    }
    m_solver->engine().admit(m_search, 0, std::move(founders));
    noteSolution();
}

void SearchSimulation::noteSolution() {
    const std::optional<double> goal = m_solver->landscape().goal();
    for (const Improvement& improvement : m_search.improvements) {
        if (m_search.solvedAt == 0 && goal && improvement.score >= *goal) {
            m_search.solvedAt = improvement.evaluations;
        }
    }
}

bool SearchSimulation::advance(Step /*step*/, const Interrupt& interrupt) {
    if (!m_solver->engine().advance(m_search, interrupt)) {
        return false;
    }
    noteSolution();
    return true;
}

void SearchSimulation::setParameters(const Parameters& parameters) {
    if (const Change* restarting = firstRestarting(
            model().info().parameters, changesBetween(model().info().parameters, m_parameters, parameters))) {
        throw InputError(Core::tr("%1 cannot change during a run").arg(restarting->key));
    }
    m_solver = std::make_shared<Solver>(parameters, m_seed, m_solver.get());
}

void SearchSimulation::act(const Event& event) {
    if (event.action == Event::budgetAction) {
        m_search.budget = wholeNumberAt(event.values, "evaluations", 0, maxStep);
    } else if (event.action == replacementEvent({}).action) {
        std::vector<Solution> founders =
            unpackGenomes(QByteArray::fromBase64(event.values["genomes"].toString().toLatin1()), m_solver->shape());
        requireSoundState(founders.size() == m_search.ranked.size());
        found(std::move(founders));
    } else {
        throw unknownAction(event);
    }
}

Step SearchSimulation::sampleInterval() const {
    // Each tenfold of generations adds 18,000 samples, so a run of tiny generations keeps a small history.
    Step interval = 1;
    while (m_search.generation > 20'000 * interval) {
        interval *= 10;
    }
    return interval;
}

std::vector<double> SearchSimulation::measure() const {
    return problems::measure(m_search, *m_solver);
}

std::vector<double> SearchSimulation::measurePartWay(std::int64_t evaluations,
                                                     const std::vector<double>& before) const {
    std::vector<double> metrics = before;
    metrics[EvaluationsMetric] = static_cast<double>(evaluations);
    metrics[BestFitnessMetric] = m_search.bestAt(evaluations, before[BestFitnessMetric]);
    if (m_search.solvedAt > 0 && m_search.solvedAt <= evaluations) {
        metrics[SolvedAtMetric] = static_cast<double>(m_search.solvedAt);
    }
    return metrics;
}

Trophy SearchSimulation::trophy(bool /*audit*/) const {
    const Solution& best = *m_search.bestSoFar;
    if (best.score == evolution::unfit) {
        return {};
    }
    QJsonArray genes;
    for (std::size_t gene = 0; gene < m_solver->shape().length; ++gene) {
        genes.append(m_solver->shape().geneOf(best.genome, gene));
    }
    return {{{"genes", genes}}, best.score};
}

QString SearchSimulation::hash() const {
    return hashOf(packLiving(m_search) + m_search.packedMemory());
}

QByteArray SearchSimulation::save() const {
    return packSearch(m_search);
}

DataTable SearchSimulation::population() const {
    return searchToTable(m_search, m_solver->shape());
}

std::unique_ptr<Frame> SearchSimulation::frame() const {
    auto frame = std::make_unique<SearchFrame>();
    frame->evaluations = m_search.evaluations;
    frame->search = m_search;
    frame->solver = m_solver;
    return frame;
}

} // namespace lifebench::problems
