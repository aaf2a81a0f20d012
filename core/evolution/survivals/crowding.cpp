#include "core/evolution/survivals/survivals.h"
#include "core/support/error.h"

#include <numeric>

namespace lifebench::evolution {
namespace {

class RandomPairs final : public Selection {
public:
    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        std::vector<double> even(pool.size(), 1);
        return even;
    }

    void choose(const Pool& pool, std::span<Origin> children, Random& random) const override {
        std::vector<std::size_t> order(pool.size());
        std::iota(order.begin(), order.end(), 0);
        random.shuffle(order);
        for (std::size_t child = 0; child < children.size(); ++child) {
            children[child].places = {order[child], order[child ^ 1U]};
        }
    }
};

class Crowding final : public Survival {
public:
    [[nodiscard]] std::size_t childCount(std::size_t living) const override {
        if (living < 2) {
            throw InputError(Core::tr("crowding makes pairs, so it needs a population of at least 2"));
        }
        return living / 2 * 2;
    }

    [[nodiscard]] std::vector<std::size_t> keep(const SurvivalPool& pool, Random& /*random*/) const override {
        const std::size_t living = pool.living();
        std::vector<std::size_t> kept(living);
        std::iota(kept.begin(), kept.end(), 0);
        for (std::size_t first = living; first < pool.fitness.size(); first += 2) {
            std::array parents = pool.children[first - living].places;
            const std::size_t siblings = std::min<std::size_t>(2, pool.fitness.size() - first);
            // The two are matched together, so that they never claim the same parent.
            double straightLessCrossed = 0;
            for (std::size_t sibling = 0; sibling < siblings; ++sibling) {
                straightLessCrossed += pool.distance(first + sibling, parents[sibling]) -
                                       pool.distance(first + sibling, parents[1 - sibling]);
            }
            if (straightLessCrossed > 0) {
                std::swap(parents[0], parents[1]);
            }
            for (std::size_t sibling = 0; sibling < siblings; ++sibling) {
                if (pool.fitness[first + sibling] >= pool.fitness[parents[sibling]]) {
                    kept[parents[sibling]] = first + sibling;
                }
            }
        }
        return kept;
    }
};

} // namespace

SurvivalScheme crowdingScheme() {
    return {
        .key = "crowding",
        .label = {QT_TRANSLATE_NOOP("Label", "Crowding")},
        .summary = {QT_TRANSLATE_NOOP(
            "Label",
            "Random pairs make two children, and each replaces the parent that it is nearer to, unless it is worse.")},
        .create = make<Survival, Crowding>,
        .judgesChildren = true,
        .ownSelection = make<Selection, RandomPairs>};
}

} // namespace lifebench::evolution
