#include "core/evolution/survival.h"

#include <algorithm>
#include <numeric>

namespace lifebench::evolution {

std::vector<std::size_t> SurvivalPool::rankedFairly(Random& random) const {
    std::vector<std::size_t> order(fitness.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::stable_sort(order.begin(), order.end(), [this, firstChild = living()](std::size_t a, std::size_t b) {
        return std::pair(fitness[a], a >= firstChild) > std::pair(fitness[b], b >= firstChild);
    });
    return order;
}

} // namespace lifebench::evolution
