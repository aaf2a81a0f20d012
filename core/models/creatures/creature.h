#pragma once

#include "core/evolution/population.h"
#include "core/evolution/selection_preview.h"
#include "core/models/creatures/census.h"
#include "core/models/creatures/trial/trial.h"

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

struct Creature : evolution::Member {
    /// Whole pedigrees would grow without bound.
    static constexpr std::size_t longestLine = 12;

    Genome genome;
    Score score;
    std::vector<Parent> parents;         ///< None, one without crossover, or two.
    std::vector<Ancestor> line;          ///< Its first parent, that one's first parent, and so on.
    std::vector<std::uint64_t> founders; ///< One bit for each member of generation 0 that it descends from.

    [[nodiscard]] double fitness() const { return score.fitness(); }

    /// Adds a parent. The first gives the line.
    void descendFrom(const Creature& parent);
};

using CreaturePtr = std::shared_ptr<const Creature>;

/// The best of its generation, from `since` until the next entry.
struct Champion {
    Step since = 0;
    Conditions conditions;
    CreaturePtr creature;
};

struct Lineage : evolution::Population<Creature> {
    std::vector<Champion> champions;
    Census census;
    /// The best so far, and its gait unless it broke. A plain trial is not watched, so this one is run again.
    std::pair<CreaturePtr, std::optional<Gait>> watched;

    /// Among the living and the champions. Null if it is not one of them.
    [[nodiscard]] CreaturePtr find(std::int64_t id) const;

    /// If that champion has been thinned out, the last one kept before it.
    [[nodiscard]] const Champion& championOf(Step wanted) const {
        return *(std::upper_bound(champions.begin() + 1, champions.end(), wanted,
                                  [](Step step, const Champion& each) { return step < each.since; }) -
                 1);
    }
};

} // namespace lifebench::creatures
