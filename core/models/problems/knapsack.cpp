#include "core/models/problems/knapsack.h"

#include "core/evolution/selection.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"

#include <map>
#include <mutex>

namespace lifebench::problems {
namespace {

/// Dynamic programming over the room that is used.
int highestValue(const Knapsack& sack) {
    std::vector<int> best(static_cast<std::size_t>(sack.room) + 1);
    for (const Knapsack::Item& item : sack.items) {
        const auto weight = static_cast<std::size_t>(item.weight);
        for (std::size_t room = best.size() - 1; room >= weight; --room) {
            best[room] = std::max(best[room], best[room - weight] + item.value);
        }
    }
    return best.back();
}

class Packing final : public Landscape {
public:
    explicit Packing(const Parameters& parameters)
        : m_sack(parameters), m_identity(parameters.integer(keys::length), parameters.integer(keys::instance)) {}

    [[nodiscard]] double fitness(const Genome& genome) const override {
        const Knapsack::Item load = m_sack.loadOf(genome);
        return load.weight > m_sack.room ? m_sack.room - load.weight : load.value;
    }
    /// Every run of an experiment asks, and the largest instances take seconds.
    [[nodiscard]] std::optional<double> optimum() const override {
        static std::mutex inUse;
        static std::map<std::pair<int, int>, int> known;
        std::unique_lock lock(inUse);
        if (!known.contains(m_identity)) {
            lock.unlock();
            const int value = highestValue(m_sack);
            lock.lock();
            known[m_identity] = value;
        }
        return known[m_identity];
    }

private:
    Knapsack m_sack;
    std::pair<int, int> m_identity;
};

} // namespace

Knapsack::Knapsack(const Parameters& parameters) : items(static_cast<std::size_t>(parameters.integer(keys::length))) {
    Random random(static_cast<Seed>(parameters.integer(keys::instance)), {});
    for (Item& item : items) {
        item = {1 + static_cast<int>(random.below(100)), 1 + static_cast<int>(random.below(100))};
        room += item.weight;
    }
    room /= 2;
}

Knapsack::Item Knapsack::loadOf(const Genome& genome) const {
    Item load;
    for (std::size_t gene = 0; gene < items.size(); ++gene) {
        const auto count = static_cast<int>(bitAt(genome, gene));
        load.weight += count * items[gene].weight;
        load.value += count * items[gene].value;
    }
    return load;
}

ProblemKind knapsackProblem() {
    return {
        "knapsack",
        {QT_TRANSLATE_NOOP("Label", "Knapsack")},
        {QT_TRANSLATE_NOOP(
            "Label", "The fitness is the value of the packed items, or minus their excess weight if they do not fit.")},
        evolution::make<Landscape, Packing>,
        bitsOfLength,
        [](const Parameters& /*parameters*/) { return Aim{.hasError = true}; },
        {keys::instance}};
}

} // namespace lifebench::problems
