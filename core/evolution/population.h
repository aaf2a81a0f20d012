#pragma once

#include "core/evolution/diagnostics.h"
#include "core/evolution/front.h"
#include "core/run/evolving.h"
#include "core/support/packed.h"

#include <memory>

namespace lifebench::evolution {

/// What the engine gives every individual. A model's individuals derive from it, and add a `genome` and `fitness()`.
struct Member {
    std::int64_t id = 0;
    Step born = 0;
};

/// The state of an evolution, but for its algorithm's own. An individual never changes once scored, so generations and
/// frames share it.
template <typename Kind> struct Population {
    using Individual = Kind;
    using Pointer = std::shared_ptr<const Individual>;

    Step generation = 0;
    std::int64_t nextId = 0;
    std::int64_t evaluations = 0;
    std::int64_t solvedAt = 0; ///< The count of evaluations at which the goal was first reached. 0 before that.
    /// The generation that would pass this many evaluations stops there. Later ones are whole.
    std::int64_t budget = 0;
    std::vector<Pointer> ranked; ///< Best first; a tie goes to the lower id.
    Pointer bestSoFar;
    Diagnostics diagnostics;
    Fronts fronts;
    std::vector<Improvement> improvements; ///< Among those that were scored last. They are not saved.

    /// The share that has the genome of the best.
    [[nodiscard]] double bestShare() const {
        double copies = 0;
        for (auto each = ranked.begin(); each != ranked.end() && (*each)->fitness() == ranked.front()->fitness();
             ++each) {
            copies += (*each)->genome == ranked.front()->genome ? 1 : 0;
        }
        return copies / static_cast<double>(ranked.size());
    }

    [[nodiscard]] std::vector<Pointer> byId() const {
        std::vector<Pointer> all = ranked;
        std::ranges::sort(all, {}, &Individual::id);
        return all;
    }

    /// Appends the counters and the living, which are all that later generations depend on, and if `whole` the rest.
    /// Only a model that has goals stores `solvedAt`.
    void packInto(QByteArray& bytes, bool hasGoals, bool whole, void (*packOne)(QByteArray&, const Individual&)) const {
        pack(bytes, std::array{generation, nextId, evaluations});
        if (hasGoals) {
            pack(bytes, solvedAt);
        }
        pack(bytes, std::int64_t{std::ssize(ranked)});
        for (const Pointer& each : ranked) {
            packOne(bytes, *each);
        }
        if (whole) {
            pack(bytes, budget);
            packOne(bytes, *bestSoFar);
        }
    }

    /// Reads the whole of that, with from `least` to `most` living. Throws InputError if it is damaged.
    void takeFrom(Unpacker& bytes, bool hasGoals, int least, int most, const std::function<Individual()>& takeOne) {
        for (std::int64_t* count : {&generation, &nextId, &evaluations}) {
            *count = bytes.takeCount(0, maxStep);
        }
        solvedAt = hasGoals ? bytes.takeCount(0, maxStep) : 0;
        for (std::int64_t left = bytes.takeCount(least, most); left > 0; --left) {
            const auto next = std::make_shared<const Individual>(takeOne());
            requireSoundState(ranked.empty() || next->fitness() <= ranked.back()->fitness());
            ranked.push_back(next);
        }
        budget = bytes.takeCount(0, maxStep);
        bestSoFar = std::make_shared<const Individual>(takeOne());
    }
};

} // namespace lifebench::evolution
