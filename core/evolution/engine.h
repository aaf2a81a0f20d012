#pragma once

#include "core/evolution/population.h"
#include "core/evolution/problem.h"
#include "core/evolution/selection_preview.h"
#include "core/support/parallel.h"

#include <numeric>

namespace lifebench::evolution {

/// A population as an algorithm sees it. The population and the problem must outlive it.
template <typename Individual> class CohortOf final : public Cohort {
public:
    CohortOf(const Population<Individual>& population, const Problem<Individual>& problem)
        : m_living(population.ranked), m_problem(problem), m_nextId(population.nextId) {
        generation = population.generation;
        fitness.resize(m_living.size());
        std::ranges::transform(m_living, fitness.begin(), &Individual::fitness);
    }

    /// Of `origins`, those that were `made` can be looked at.
    void addChildren(std::span<const Origin> origins, std::span<const Individual> made) {
        children = origins;
        m_children = made;
        fitness.resize(m_living.size() + origins.size());
        std::ranges::transform(made, fitness.begin() + std::ssize(m_living), &Individual::fitness);
    }

    [[nodiscard]] std::int64_t id(std::size_t place) const override {
        return place < m_living.size() ? at(place).id : m_nextId + static_cast<std::int64_t>(place - m_living.size());
    }
    [[nodiscard]] Evaluation evaluation(std::size_t place, Needs needs) const override {
        return m_problem.evaluationOf(at(place), needs);
    }
    [[nodiscard]] double distance(std::size_t first, std::size_t second) const override {
        return m_problem.distance(at(first), at(second));
    }
    [[nodiscard]] std::vector<double> genes(std::size_t place) const override { return m_problem.genesOf(at(place)); }
    [[nodiscard]] Bounds bounds() const override { return m_problem.bounds(); }

private:
    [[nodiscard]] const Individual& at(std::size_t place) const {
        return place < m_living.size() ? *m_living[place] : m_children[place - m_living.size()];
    }

    std::span<const std::shared_ptr<const Individual>> m_living;
    std::span<const Individual> m_children;
    const Problem<Individual>& m_problem;
    std::int64_t m_nextId;
};

/// The generation loop: it asks an algorithm for children, has the problem make and score them, and tells the
/// algorithm. It keeps the ids, the budget, the best so far and the diagnostics. Both must outlive it.
template <typename Individual> class Engine {
public:
    using State = Population<Individual>;
    using Pointer = State::Pointer;

    Engine(const Problem<Individual>& problem, Algorithm& algorithm, Seed seed)
        : m_problem(problem), m_algorithm(algorithm), m_seed(seed) {}

    /// The first generation, not yet numbered or scored.
    [[nodiscard]] std::vector<Individual> founders(std::size_t count) const {
        return conceiveAll(count, 0, [&](std::size_t /*index*/, Random& random) {
            const std::vector<double> genes =
                count == 1 ? m_algorithm.founderGenes(m_problem.bounds(), random) : std::vector<double>();
            return genes.empty() ? m_problem.founder(random) : m_problem.withGenes(genes);
        });
    }

    /// Numbers and scores individuals from outside, which join the best `kept` of the living.
    void admit(State& state, std::size_t kept, std::vector<Individual> entrants) const {
        const std::int64_t firstId = state.nextId;
        for (Individual& entrant : entrants) {
            static_cast<Member&>(entrant) = {state.nextId++, state.generation};
        }
        state.ranked.resize(kept);
        m_problem.score(entrants, m_algorithm.needs(), {});
        settleAll(state, entrants);
        m_algorithm.admit(CohortOf(state, m_problem), firstId);
    }

    /// Scores the living again, for a problem that has changed, and forgets what was seen under the old one.
    /// If interrupted, it returns false and has changed nothing.
    bool rescore(State& state, const Interrupt& interrupt) const {
        std::vector<Individual> everyone;
        everyone.reserve(state.ranked.size());
        for (const Pointer& each : state.ranked) {
            everyone.push_back(*each);
        }
        if (!m_problem.score(everyone, m_algorithm.needs(), interrupt)) {
            return false;
        }
        state.ranked.clear();
        state.bestSoFar.reset();
        m_algorithm.forgetScores();
        settleAll(state, everyone);
        return true;
    }

    /// One generation. If interrupted, it returns false and has changed nothing.
    bool advance(State& state, const Interrupt& interrupt, bool diagnoses = false) const {
        Generation next{CohortOf(state, m_problem)};
        if (!play(state, next, true, interrupt)) {
            return false;
        }
        if (diagnoses) {
            state.diagnostics.record(next.cohort.fitness, next.cohort.children, next.kept, next.children.size());
        }
        ++state.generation;
        state.nextId += std::ssize(next.children);
        settle(state, next.children, next.kept);
        return true;
    }

    /// What `advance` would do to the living. The algorithm is told, so give it one that can be thrown away.
    [[nodiscard]] SelectionPreview selectionPreview(const State& state, const Interrupt& interrupt) const {
        Generation next{CohortOf(state, m_problem)};
        next.cohort.interrupt = &interrupt;
        const std::vector<double> expected = m_algorithm.expectedChildren(next.cohort);
        return !expected.empty() && play(state, next, m_algorithm.readsChildren(), interrupt)
                   ? previewOf(next.cohort.fitness, expected, next.cohort.children, next.kept)
                   : SelectionPreview();
    }

private:
    /// The first key of each random stream. The values are part of every result.
    enum Stream : std::uint8_t { SelectionStream = 1, BirthStream };

    /// One that has not yet taken effect.
    struct Generation {
        CohortOf<Individual> cohort;
        Proposals asked{};
        std::vector<Individual> children{};
        std::vector<std::size_t> kept{};
    };

    /// Each has the random stream of its id, so threads change nothing.
    template <typename Conceive>
    [[nodiscard]] std::vector<Individual> conceiveAll(std::size_t count, std::int64_t firstId,
                                                      const Conceive& conceive) const {
        std::vector<Individual> all(count);
        parallelFor(count, 1024, [&](std::size_t begin, std::size_t end) {
            for (std::size_t index = begin; index < end; ++index) {
                Random random(m_seed, {BirthStream, static_cast<std::uint64_t>(firstId) + index});
                all[index] = conceive(index, random);
            }
        });
        return all;
    }

    [[nodiscard]] std::vector<Individual> childrenOf(const State& state, const Proposals& asked) const {
        return conceiveAll(asked.origins.size(), state.nextId, [&](std::size_t index, Random& random) {
            const std::span<const std::size_t> parents = asked.origins[index].parents();
            const Individual* second = parents.size() == 2 ? state.ranked[parents[1]].get() : nullptr;
            Individual child = !asked.genes.empty() ? m_problem.withGenes(asked.genes[index])
                               : parents.empty()    ? m_problem.newcomer(random)
                                                    : m_problem.child(*state.ranked[parents[0]], second, random);
            static_cast<Member&>(child) = {state.nextId + static_cast<std::int64_t>(index), state.generation + 1};
            return child;
        });
    }

    /// Asks, scores and tells. Without `scored` no child is made.
    bool play(const State& state, Generation& next, bool scored, const Interrupt& interrupt) const {
        Random random(m_seed, {SelectionStream, static_cast<std::uint64_t>(state.generation)});
        next.cohort.interrupt = &interrupt;
        next.asked = m_algorithm.ask(next.cohort, random);
        std::vector<Origin>& origins = next.asked.origins;
        if (const std::int64_t allowed = state.budget - state.evaluations; allowed > 0) {
            origins.resize(std::min(origins.size(), static_cast<std::size_t>(allowed)));
        }
        if (interrupt.requested()) {
            return false;
        }
        next.children = scored ? childrenOf(state, next.asked) : std::vector<Individual>();
        if (!m_problem.score(next.children, m_algorithm.needs(), interrupt)) {
            return false;
        }
        next.cohort.addChildren(origins, next.children);
        next.cohort.notes = next.asked.notes;
        next.kept = m_algorithm.tell(next.cohort, random);
        return true;
    }

    void settleAll(State& state, std::span<Individual> scored) const {
        std::vector<std::size_t> everyone(state.ranked.size() + scored.size());
        std::iota(everyone.begin(), everyone.end(), 0);
        settle(state, scored, everyone);
    }

    /// Counts those just `scored`, and makes the population of the `kept` places among the living and them.
    void settle(State& state, std::span<Individual> scored, std::span<const std::size_t> kept) const {
        state.improvements.clear();
        const Individual* best = nullptr;
        const std::optional<double> goal = m_problem.goal();
        double record = state.bestSoFar ? state.bestSoFar->fitness() : unfit;
        for (const Individual& each : scored) {
            ++state.evaluations;
            if (each.fitness() > record) {
                best = &each;
                record = each.fitness();
                state.improvements.push_back({state.evaluations, record});
                if (state.solvedAt == 0 && goal && record >= *goal) {
                    state.solvedAt = state.evaluations;
                }
            }
        }

        struct Entry {
            double fitness;
            std::int64_t id;
            std::size_t place;
        };
        const std::size_t living = state.ranked.size();
        std::vector<Entry> order;
        order.reserve(kept.size());
        for (const std::size_t place : kept) {
            const Individual& each = place < living ? *state.ranked[place] : scored[place - living];
            order.push_back({each.fitness(), each.id, place});
        }
        std::sort(order.begin(), order.end(), [](const Entry& a, const Entry& b) {
            return a.fitness != b.fitness ? a.fitness > b.fitness : a.id < b.id;
        });
        std::vector<Pointer> next;
        next.reserve(order.size());
        for (const Entry& entry : order) {
            next.push_back(entry.place < living
                               ? std::move(state.ranked[entry.place])
                               : std::make_shared<const Individual>(std::move(scored[entry.place - living])));
        }
        state.ranked = std::move(next);
        if (!state.ranked.empty() &&
            (!state.bestSoFar || state.ranked.front()->fitness() > state.bestSoFar->fitness())) {
            state.bestSoFar = state.ranked.front();
        }
        // An algorithm need not keep its best child. Those that it kept were moved, and cannot be better.
        if (best != nullptr && (!state.bestSoFar || record > state.bestSoFar->fitness())) {
            state.bestSoFar = std::make_shared<const Individual>(*best);
        }
    }

    const Problem<Individual>& m_problem;
    Algorithm& m_algorithm;
    Seed m_seed;
};

} // namespace lifebench::evolution
