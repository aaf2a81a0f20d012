#include "core/evolution/survivals/survivals.h"

namespace lifebench::evolution {
namespace {

class AgeFitness final : public Survival {
public:
    [[nodiscard]] std::size_t childCount(std::size_t living) const override { return living; }

    [[nodiscard]] std::vector<std::size_t> keep(const SurvivalPool& pool, Random& random) const override {
        std::vector<std::size_t> order = pool.rankedFairly(random);
        std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
            return std::pair(pool.fitness[a], pool.founded[a]) > std::pair(pool.fitness[b], pool.founded[b]);
        });
        // All before it are at least as fit, so each joins the first front that has nobody as young.
        // One that equals another on both counts is thus dominated, and copies cannot crowd out the young.
        std::vector<std::int64_t> youngestOfFront;
        std::vector<std::ptrdiff_t> frontOf(order.size());
        for (const std::size_t place : order) {
            const std::int64_t founded = pool.founded[place];
            const auto front =
                std::upper_bound(youngestOfFront.begin(), youngestOfFront.end(), founded, std::greater());
            frontOf[place] = front - youngestOfFront.begin();
            if (front == youngestOfFront.end()) {
                youngestOfFront.push_back(founded);
            } else {
                *front = founded;
            }
        }
        std::stable_sort(order.begin(), order.end(),
                         [&](std::size_t a, std::size_t b) { return frontOf[a] < frontOf[b]; });
        order.resize(pool.living());
        return order;
    }
};

} // namespace

SurvivalScheme ageFitnessScheme() {
    return {
        .key = "age_fitness",
        .label = {QT_TRANSLATE_NOOP("Label", "Age and fitness")},
        .summary = {QT_TRANSLATE_NOOP(
            "Label",
            "Children and one newcomer join. Whoever has a rival that is at least as fit, and of a lineage at least as young, leaves first.")},
        .create = make<Survival, AgeFitness>,
        .judgesChildren = true,
        .tracksAge = true};
}

} // namespace lifebench::evolution
