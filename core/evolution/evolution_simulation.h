#pragma once

#include "core/evolution/engine.h"
#include "core/evolution/keys.h"
#include "core/run/metric.h"
#include "core/text/json_fields.h"

namespace lifebench::evolution {

using AlgorithmMaker = std::function<std::unique_ptr<Algorithm>(const Parameters&)>;

/// A moment of an evolution. `State` is a Population, or a model's extension of one.
template <typename State, typename OwnProblem> struct Snapshot {
    State population;
    std::shared_ptr<const OwnProblem> problem;
};

template <typename State, typename OwnProblem>
struct EvolutionFrame : Frame, Snapshot<State, OwnProblem>, PreviewsSelection, ShowsFronts {
    std::function<std::unique_ptr<Algorithm>(const Cohort&)> copyOfAlgorithm;
    Seed seed = 0;
    std::optional<Ellipse> ellipse; ///< See Algorithm::ellipse.

    [[nodiscard]] const Fronts& fronts() const override { return this->population.fronts; }

    [[nodiscard]] SelectionPreview selectionPreview(const Interrupt& interrupt) const override {
        using Individual = State::Individual;
        const auto algorithm = copyOfAlgorithm(CohortOf<Individual>(this->population, *this->problem));
        return Engine<Individual>(*this->problem, *algorithm, seed).selectionPreview(this->population, interrupt);
    }
};

/// Hosts the evolution of a model's problem. One step is one generation, and step 0 is the first, already scored.
/// A model derives from it to say how its individuals are stored and shown.
template <typename State, typename OwnProblem> class EvolutionSimulation : public Simulation, public Evolving {
public:
    using Individual = State::Individual;

    /// The action that makes its `genomes` the whole population.
    static constexpr QStringView replaceAction = u"population";
    /// Whether that draws further ones, up to the parameter `population`.
    static bool drawsRest(const Event& event) { return event.values["draws_rest"].toBool(); }

    bool advance(Step /*step*/, const Interrupt& interrupt) final {
        if (!engine().advance(m_now.population, interrupt, m_diagnoses)) {
            return false;
        }
        keepRecords();
        return true;
    }

    bool setParameters(const Parameters& parameters, const Interrupt& interrupt) final {
        Snapshot<State, OwnProblem> next{state(), std::make_shared<OwnProblem>(parameters, &problem())};
        std::unique_ptr<Algorithm> algorithm = m_makeAlgorithm(parameters);
        if (algorithm->section().tag == m_algorithm->section().tag) {
            algorithm->restore(m_algorithm->save(cohort()), cohort());
        } else {
            algorithm->admit(cohort(), 0);
        }
        const bool rescores = !next.problem->scoresLike(problem());
        if (rescores && next.population.generation == 0) {
            next.population.evaluations = 0; // A change before the first step is the same as having started with it.
        }
        // At once, so that the next selection never goes by scores from another world.
        if (rescores ? !Engine<Individual>(*next.problem, *algorithm, m_seed).rescore(next.population, interrupt)
                     : !next.problem->complete(next.population.ranked, algorithm->needs(), interrupt)) {
            return false;
        }
        m_now = std::move(next);
        m_algorithm = std::move(algorithm);
        m_parameters = parameters;
        if (rescores) {
            m_now.population.fronts = {};
            keepRecords();
        }
        return true;
    }

    void act(const Event& event) override {
        if (event.action == Event::budgetAction) {
            m_now.population.budget = wholeNumberAt(event.values, "evaluations", 0, maxStep);
        } else if (event.action == Event::nudgeAction) {
            nudgeBest();
        } else if (event.action == replaceAction) {
            std::vector<Individual> given = individualsOf(event);
            if (const auto size = static_cast<std::size_t>(m_parameters.integer(keys::population));
                drawsRest(event) && given.size() < size) {
                std::vector<Individual> drawn = engine().founders(size);
                std::move(drawn.begin() + std::ssize(given), drawn.end(), std::back_inserter(given));
            }
            found(std::move(given), event.values["keep_best"].toBool());
        } else {
            throw unknownAction(event);
        }
    }

    [[nodiscard]] Step sampleInterval() const override { return 1; }
    [[nodiscard]] std::vector<double> measure() const final { return m_metrics.valuesOf(m_now); }
    void markSample() final {}
    [[nodiscard]] QString hash() const final { return hashOf(packed(false) + m_algorithm->save(cohort())); }

    [[nodiscard]] QByteArray save() const final {
        const std::array bytes{packed(true), m_algorithm->save(cohort()), state().diagnostics.packed(),
                               state().fronts.packed()};
        std::vector<StateSection> sections{
            {m_section, bytes[0]}, {m_algorithm->section(), bytes[1]}, {Diagnostics::section, bytes[2]}};
        if (!bytes[3].isEmpty()) {
            sections.push_back({Fronts::section, bytes[3]});
        }
        return packSections(sections);
    }

    [[nodiscard]] std::unique_ptr<Frame> frame() const final {
        auto frame = std::make_unique<EvolutionFrame<State, OwnProblem>>();
        static_cast<Snapshot<State, OwnProblem>&>(*frame) = m_now;
        frame->evaluations = evaluations();
        frame->seed = m_seed;
        frame->ellipse = m_algorithm->ellipse(cohort());
        frame->copyOfAlgorithm = [make = m_makeAlgorithm, parameters = m_parameters,
                                  memory = m_algorithm->save(cohort())](const Cohort& living) {
            std::unique_ptr<Algorithm> copy = make(parameters);
            copy->restore(memory, living);
            return copy;
        };
        return frame;
    }

    /// Between the genomes, which are paired in the order of their ids.
    [[nodiscard]] double distanceTo(const Simulation& twin) const final {
        const auto& other = static_cast<const EvolutionSimulation&>(twin);
        if (const Bounds own = problem().bounds(), theirs = other.problem().bounds();
            own.kind != theirs.kind || own.low.size() != theirs.low.size()) {
            return std::nan("");
        }
        const auto first = state().byId();
        const auto second = other.state().byId();
        const std::size_t pairs = std::min(first.size(), second.size());
        double sum = 0;
        for (std::size_t place = 0; place < pairs; ++place) {
            sum += problem().distance(*first[place], *second[place]);
        }
        return sum / static_cast<double>(pairs);
    }

    [[nodiscard]] const Evolving* evolving() const final { return this; }
    [[nodiscard]] std::int64_t evaluations() const final { return state().evaluations; }
    [[nodiscard]] std::vector<Improvement> latestImprovements() const final { return state().improvements; }

    [[nodiscard]] std::vector<double> measurePartWay(std::int64_t count,
                                                     const std::vector<double>& before) const final {
        std::vector<double> metrics = before;
        metrics[placeOf(MetricRole::Evaluations, m_specs).value()] = static_cast<double>(count);
        const auto latest = std::ranges::upper_bound(state().improvements, count, {}, &Improvement::evaluations);
        for (std::size_t place = 0; place < metrics.size() && latest != state().improvements.begin(); ++place) {
            if (const FitnessReading reading = m_specs[place].reading(m_parameters)) {
                metrics[place] = reading(std::prev(latest)->score);
            }
        }
        if (state().solvedAt > 0 && state().solvedAt <= count) {
            metrics[placeOf(MetricRole::TimeToOptimum, m_specs).value()] = static_cast<double>(state().solvedAt);
        }
        return metrics;
    }

    [[nodiscard]] DataTable front() const final { return state().fronts.table(); }

    [[nodiscard]] double mainScoreUnder(const Parameters& parameters) const final {
        Snapshot<State, OwnProblem> there{state(), std::make_shared<OwnProblem>(parameters)};
        if (const Bounds own = problem().bounds(), other = there.problem->bounds();
            own.kind != other.kind || own.low != other.low || own.high != other.high) {
            throw InputError(
                Core::tr("the champion cannot be scored there, since the genes differ in kind, count or range"));
        }
        if (there.problem->objectives().count() != problem().objectives().count()) {
            throw InputError(Core::tr("the champion cannot be scored there, since the count of objectives differs"));
        }
        std::vector<Individual> judged = champions();
        there.problem->score(judged, {}, {});
        if (hasObjectives()) {
            return hypervolumeOf(judged, *there.problem);
        }
        there.population.bestSoFar = std::make_shared<const Individual>(std::move(judged.front()));
        return m_metrics.valuesOf(there)[placeOf(MetricRole::MainScore, m_specs).value()];
    }

protected:
    /// The derived constructor must then call `start` or `resume`.
    EvolutionSimulation(const Parameters& parameters, Seed seed, AlgorithmMaker makeAlgorithm, SectionKind section,
                        const MetricTable<Snapshot<State, OwnProblem>>& metrics)
        : m_parameters(parameters), m_seed(seed), m_section(section), m_metrics(metrics.usedWith(parameters)),
          m_specs(m_metrics.specs()), m_diagnoses(placeOf(MetricRole::Pressure, m_specs).has_value()),
          m_makeAlgorithm(std::move(makeAlgorithm)), m_algorithm(m_makeAlgorithm(parameters)),
          m_now{{}, std::make_shared<OwnProblem>(parameters)} {}

    void start(std::size_t founders) { found(engine().founders(founders), false); }

    /// `unpack` reads the model's own section. Throws InputError if the bytes are damaged.
    void resume(const QByteArray& bytes, const std::function<State(const StateSection&)>& unpack) {
        const StateSections sections(bytes, {m_section, m_algorithm->section(), Diagnostics::section, Fronts::section});
        std::ignore = sections.required(m_section);
        m_now.population = unpack(sections.find(m_section).value());
        m_now.population.diagnostics = Diagnostics::from(sections);
        m_now.population.fronts = Fronts::from(sections);
        problem().complete(m_now.population.ranked, m_algorithm->needs(), {});
        takeFront();
        m_algorithm->restore(sections.find(m_algorithm->section()).value_or(StateSection()).bytes, cohort());
    }

    /// They take the places of all but the best `kept`.
    void admit(std::size_t kept, std::vector<Individual> entrants) {
        engine().admit(m_now.population, kept, std::move(entrants));
        keepRecords();
    }

    [[nodiscard]] const State& state() const { return m_now.population; }
    [[nodiscard]] const OwnProblem& problem() const { return *m_now.problem; }

    [[nodiscard]] bool hasObjectives() const { return state().fronts.objectives().count() > 0; }

    /// Copies of those on whom the main metric rests: the living front, or else the best so far.
    [[nodiscard]] std::vector<Individual> champions() const {
        if (!hasObjectives()) {
            return {*state().bestSoFar};
        }
        std::vector<Individual> members;
        for (const std::size_t place : state().fronts.living().places) {
            members.push_back(*state().ranked[place]);
        }
        return members;
    }

    /// Above this run's reference point, of those that `scorer` has scored.
    [[nodiscard]] double hypervolumeOf(std::span<const Individual> scored, const OwnProblem& scorer) const {
        std::vector<ObjectivePoint> points;
        for (const Individual& each : scored) {
            points.push_back(pointOf(scorer.evaluationOf(each, {}).objectives));
        }
        return hypervolume(points, state().fronts.objectives().reference);
    }

    /// See Population::packInto.
    [[nodiscard]] virtual QByteArray packed(bool whole) const = 0;
    /// Those of a replaceAction, not yet numbered or scored. Throws InputError if they do not fit.
    [[nodiscard]] virtual std::vector<Individual> individualsOf(const Event& event) const = 0;
    /// Changes one gene by as little as it can be changed, or by a trace if it is a real number.
    virtual void nudge(Individual& individual) const = 0;
    /// Lets a model note who its founders are.
    virtual void markFounders(std::span<Individual> /*founders*/) const {}
    /// Lets a model keep records of its own.
    virtual void afterScoring(State& /*state*/) const {}

private:
    [[nodiscard]] Engine<Individual> engine() { return {problem(), *m_algorithm, m_seed}; }
    [[nodiscard]] CohortOf<Individual> cohort() const { return {state(), problem()}; }

    void takeFront() {
        if (const Objectives objectives = problem().objectives(); objectives.count() > 0) {
            m_now.population.fronts.take(objectives, cohort());
        }
    }

    void keepRecords() {
        takeFront();
        afterScoring(m_now.population);
    }

    /// It keeps its id, so that nothing else about the run changes.
    void nudgeBest() {
        State& population = m_now.population;
        Individual nudged = *population.ranked.front();
        nudge(nudged);
        problem().score({&nudged, 1}, m_algorithm->needs(), {});
        ++population.evaluations;
        population.ranked.front() = std::make_shared<const Individual>(std::move(nudged));
        std::ranges::sort(population.ranked, {},
                          [](const auto& each) { return std::pair(-each->fitness(), each->id); });
        if (const double best = population.ranked.front()->fitness(); best > population.bestSoFar->fitness()) {
            population.bestSoFar = population.ranked.front();
            if (const std::optional<double> goal = problem().goal();
                population.solvedAt == 0 && goal && best >= *goal) {
                population.solvedAt = population.evaluations;
            }
        }
        keepRecords();
    }

    void found(std::vector<Individual> founders, bool keepsBest) {
        if (state().generation == 0) {
            m_now.population = {};
        } else if (!keepsBest) {
            m_now.population.bestSoFar.reset();
            m_now.population.solvedAt = 0;
            m_now.population.fronts = {};
        }
        markFounders(founders);
        admit(0, std::move(founders));
    }

    Parameters m_parameters;
    Seed m_seed;
    SectionKind m_section;
    MetricTable<Snapshot<State, OwnProblem>> m_metrics;
    std::vector<MetricSpec> m_specs;
    bool m_diagnoses;
    AlgorithmMaker m_makeAlgorithm;
    std::unique_ptr<Algorithm> m_algorithm;
    Snapshot<State, OwnProblem> m_now;
};

} // namespace lifebench::evolution
