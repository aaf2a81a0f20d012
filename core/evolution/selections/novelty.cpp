#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"
#include "core/evolution/weights.h"
#include "core/support/parallel.h"

namespace lifebench::evolution {
namespace {

class Novelty final : public Selection {
public:
    explicit Novelty(const Parameters& parameters) : m_size(parameters.integer(keys::tournamentSize)) {}

    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        std::vector<double> novelty(pool.size(), unfit);
        const std::size_t eligible = pool.eligible();
        parallelFor(eligible, 256, [&](std::size_t begin, std::size_t end) {
            for (std::size_t place = begin; place < end && !pool.isAbandoned(); ++place) {
                novelty[place] = noveltyOf(pool, eligible, place);
            }
        });
        const std::vector<std::size_t> order = ranking(novelty);
        std::sort(novelty.begin(), novelty.end(), std::greater());
        const std::vector<double> chances = sharedAmongEquals(tournamentChances(pool.size(), m_size), novelty);
        std::vector<double> weights(pool.size());
        for (std::size_t rank = 0; rank < order.size(); ++rank) {
            weights[order[rank]] = chances[rank];
        }
        return weights;
    }

private:
    /// The mean distance to the nearest others, living or archived.
    static double noveltyOf(const Pool& pool, std::size_t eligible, std::size_t place) {
        constexpr std::ptrdiff_t neighbors = 15;
        std::vector<double> distances;
        distances.reserve(pool.descriptors.size());
        for (std::size_t other = 0; other < pool.descriptors.size(); ++other) {
            if (other != place && (other < eligible || other >= pool.size())) {
                distances.push_back(distanceBetween(pool.descriptors[place], pool.descriptors[other]));
            }
        }
        const auto nearest = distances.begin() + std::min(neighbors, std::ssize(distances));
        std::partial_sort(distances.begin(), nearest, distances.end());
        return Moments::of({distances.begin(), nearest}).mean;
    }

    int m_size;
};

} // namespace

SelectionMethod noveltyMethod() {
    return {
        .key = "novelty",
        .label = {QT_TRANSLATE_NOOP("Label", "Novelty")},
        .summary = {QT_TRANSLATE_NOOP(
            "Label",
            "A tournament is won by whoever is farthest from its 15 nearest, living or archived. Fitness plays no part.")},
        .create = make<Selection, Novelty>,
        .parameters = {tournamentSizeParameter()},
        .needs = {.descriptor = true},
        .ignoresFitness = true};
}

} // namespace lifebench::evolution
