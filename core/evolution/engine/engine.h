#pragma once

#include "core/evolution/engine/outlook.h"
#include "core/evolution/engine/population.h"
#include "core/evolution/engine/problem.h"
#include "core/support/parallel.h"

#include <numeric>
#include <utility>

namespace lifebench::evolution {

/// The generation loop: it asks a strategy for children, has the problem make and score them, and tells the strategy.
/// It keeps the ids, the budget, the best so far and the diagnostics. The problem and strategy must outlive it.
template <typename Individual> class Engine {
public:
    using State = Population<Individual>;
    using Pointer = State::Pointer;

    Engine(const Problem<Individual>& problem, const Strategy& strategy, Seed seed)
        : m_problem(problem), m_strategy(strategy), m_seed(seed) {}

    /// The first generation, not yet numbered or scored.
    [[nodiscard]] std::vector<Individual> founders(std::size_t count) const {
        return conceiveAll(count, 0,
                           [this](std::size_t /*index*/, Random& random) { return m_problem.founder(random); });
    }

    /// Numbers and scores individuals from outside, which join the best `kept` of the living.
    void admit(State& state, std::size_t kept, std::vector<Individual> entrants) const {
        for (Individual& entrant : entrants) {
            static_cast<Member&>(entrant) = {state.nextId++, state.generation, foundedIn(state.generation)};
        }
        state.ranked.resize(kept);
        enter(state, std::move(entrants));
    }

    /// Scores the living again, for a problem that has changed, and forgets what was seen under the old one.
    void rescore(State& state) const {
        std::vector<Individual> everyone;
        for (const Pointer& each : std::exchange(state.ranked, {})) {
            everyone.push_back(*each);
        }
        state.bestSoFar.reset();
        state.archive.clear();
        enter(state, std::move(everyone));
    }

    /// One generation. If interrupted, it returns false and has changed nothing.
    bool advance(State& state, const Interrupt& interrupt) const {
        Round round;
        if (!play(state, round, true, interrupt)) {
            return false;
        }
        if (m_strategy.diagnoses()) {
            state.diagnostics.record(round.contest, round.kept, round.children.size());
        }
        if (m_strategy.needs() == Needs::Descriptors) {
            archiveSome(state, round.children);
        }
        ++state.generation;
        state.nextId += std::ssize(round.children);
        settle(state, round.children, round.kept);
        return true;
    }

    /// What `advance` will do to the living.
    [[nodiscard]] Outlook outlook(const State& state, const Interrupt& interrupt) const {
        Round round;
        return play(state, round, m_strategy.judgesChildren(), interrupt)
                   ? outlookOf(m_strategy, round.pool, round.origins, round.kept)
                   : Outlook();
    }

private:
    /// The first key of each random stream. The values are part of every result.
    enum Stream : std::uint8_t { SelectionStream = 1, BirthStream };

    /// A generation that has not yet taken effect.
    struct Round {
        Pool pool;
        std::vector<Origin> origins;
        std::vector<Individual> children;
        Contest contest;
        std::vector<std::size_t> kept;
    };

    [[nodiscard]] Step foundedIn(Step generation) const { return m_strategy.tracksAge() ? generation : 0; }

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

    [[nodiscard]] std::vector<Individual> childrenOf(const State& state, std::span<const Origin> origins) const {
        return conceiveAll(origins.size(), state.nextId, [&](std::size_t index, Random& random) {
            const std::span<const std::size_t> parents = origins[index].parents();
            const Individual* second = parents.size() == 2 ? state.ranked[parents[1]].get() : nullptr;
            Individual child = parents.empty() ? m_problem.newcomer(random)
                                               : m_problem.child(*state.ranked[parents[0]], second, random);
            child.id = state.nextId + static_cast<std::int64_t>(index);
            child.born = state.generation + 1;
            child.founded = foundedIn(child.born);
            for (const std::size_t parent : parents) {
                child.founded = std::min(child.founded, state.ranked[parent]->founded);
            }
            return child;
        });
    }

    [[nodiscard]] Pool poolOf(const State& state, const Interrupt& interrupt) const {
        Pool pool{.fitness = {}, .interrupt = &interrupt};
        pool.fitness.reserve(state.ranked.size());
        for (const Pointer& each : state.ranked) {
            pool.fitness.push_back(each->fitness());
            if (m_strategy.needs() == Needs::Cases) {
                pool.cases.push_back(m_problem.cases(*each));
            } else if (m_strategy.needs() != Needs::Nothing) {
                pool.descriptors.push_back(m_problem.descriptor(*each));
            }
        }
        if (m_strategy.needs() == Needs::Descriptors) {
            pool.descriptors.insert(pool.descriptors.end(), state.archive.begin(), state.archive.end());
        }
        return pool;
    }

    /// Asks, scores and tells. Without `scored` no child is made, which suits a survival that does not judge them.
    bool play(const State& state, Round& round, bool scored, const Interrupt& interrupt) const {
        Random random(m_seed, {SelectionStream, static_cast<std::uint64_t>(state.generation)});
        round.pool = poolOf(state, interrupt);
        round.origins = m_strategy.ask(round.pool, random);
        if (const std::int64_t allowed = state.budget - state.evaluations; allowed > 0) {
            round.origins.resize(std::min(round.origins.size(), static_cast<std::size_t>(allowed)));
        }
        if (interrupt.requested()) {
            return false;
        }
        round.children = childrenOf(state, scored ? round.origins : std::span<const Origin>());
        if (!m_problem.score(round.children, interrupt)) {
            return false;
        }

        const std::size_t living = state.ranked.size();
        const auto at = [&state, &round, living](std::size_t place) -> const Individual& {
            return place < living ? *state.ranked[place] : round.children[place - living];
        };
        Contest& contest = round.contest;
        contest.children = round.origins;
        contest.fitness = round.pool.fitness;
        contest.fitness.resize(living + round.origins.size());
        std::ranges::transform(round.children, contest.fitness.begin() + std::ssize(state.ranked),
                               &Individual::fitness);
        if (m_strategy.judgesChildren()) {
            for (std::size_t place = 0; m_strategy.tracksAge() && place < contest.fitness.size(); ++place) {
                contest.founded.push_back(at(place).founded);
            }
            contest.distance = [this, at](std::size_t a, std::size_t b) { return m_problem.distance(at(a), at(b)); };
        }
        for (std::size_t place = 0; m_strategy.needs() == Needs::Cells && place < contest.fitness.size(); ++place) {
            contest.descriptors.push_back(m_problem.descriptor(at(place)));
        }
        round.kept = m_strategy.tell(contest, random);
        return true;
    }

    /// Ids say nothing about behaviour, so every fiftieth is a fair sample.
    void archiveSome(State& state, std::span<const Individual> children) const {
        for (const Individual& child : children) {
            if (child.id % 50 == 0 && child.fitness() != unfit) {
                state.archive.push_back(m_problem.descriptor(child));
            }
        }
        const std::size_t staying = std::min(state.archive.size(), StrategyMemory::largestArchive);
        state.archive.erase(state.archive.begin(), state.archive.end() - static_cast<std::ptrdiff_t>(staying));
    }

    void enter(State& state, std::vector<Individual> entrants) const {
        m_problem.score(entrants, {});
        std::vector<std::size_t> everyone(state.ranked.size() + entrants.size());
        std::iota(everyone.begin(), everyone.end(), 0);
        settle(state, entrants, everyone);
    }

    /// Counts those just `scored`, and makes the population of the `kept` places among the living and them.
    static void settle(State& state, std::span<Individual> scored, std::span<const std::size_t> kept) {
        state.improvements.clear();
        double record = state.bestSoFar ? state.bestSoFar->fitness() : unfit;
        for (const Individual& each : scored) {
            ++state.evaluations;
            if (each.fitness() > record) {
                record = each.fitness();
                state.improvements.push_back({state.evaluations, record});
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
    }

    const Problem<Individual>& m_problem;
    const Strategy& m_strategy;
    Seed m_seed;
};

} // namespace lifebench::evolution
