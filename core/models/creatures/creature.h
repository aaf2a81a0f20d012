#pragma once

#include "core/models/creatures/trial.h"
#include "core/run/simulation.h"

namespace lifebench::creatures {

constexpr int maxPopulation = 2000;

/// Where no one is sure to survive, every generation has a new champion, so the list must be thinned.
constexpr std::size_t mostChampions = 1000;

/// Who a creature was when it became a parent.
struct Ancestor {
    std::int64_t id = 0;
    Step born = 0;
    double distance = 0;
};

struct Parent {
    Ancestor who;
    Genome genome;
};

/// It never changes once scored, so generations, champions and frames share it.
struct Creature {
    /// Whole pedigrees would grow without bound.
    static constexpr std::size_t longestLine = 12;

    std::int64_t id = 0;
    Step born = 0;
    Genome genome;
    Score score;
    std::vector<Parent> parents;         ///< None, one without crossover, or two.
    std::vector<Ancestor> line;          ///< Its first parent, that one's first parent, and so on.
    std::vector<std::uint64_t> founders; ///< One bit for each member of generation 0 that it descends from.
};

using CreaturePtr = std::shared_ptr<const Creature>;

/// The best of its generation, from `since` until the next entry.
struct Champion {
    Step since = 0;
    Conditions conditions;
    CreaturePtr creature;
};

/// The whole state of an evolution.
struct Lineage {
    Step generation = 0;
    std::int64_t nextId = 0;
    std::int64_t evaluations = 0;
    std::int64_t budget =
        0; ///< The generation that would pass this many evaluations stops there. Later ones are whole.
    std::vector<CreaturePtr> ranked; ///< Best first; a tie goes to the lower id.
    CreaturePtr bestSoFar;           ///< Under the present conditions.
    std::vector<Champion> champions;

    /// If that champion has been thinned out, the last one kept before it.
    [[nodiscard]] const Champion& championOf(Step wanted) const {
        return *(std::upper_bound(champions.begin() + 1, champions.end(), wanted,
                                  [](Step step, const Champion& each) { return step < each.since; }) -
                 1);
    }
};

struct CreatureFrame : Frame {
    Conditions conditions;
    Lineage lineage;
};

} // namespace lifebench::creatures
