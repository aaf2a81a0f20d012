#include "core/evolution/selection.h"

#include <algorithm>
#include <numeric>

namespace lifebench::evolution {

std::size_t Pool::eligible() const {
    const auto sound = static_cast<std::size_t>(std::find(fitness.begin(), fitness.end(), unfit) - fitness.begin());
    return sound == 0 ? size() : sound;
}

std::vector<Origin> childrenWithParents(std::size_t count, double crossoverRate, Random& random) {
    std::vector<Origin> children(count);
    for (Origin& child : children) {
        // A certainty takes no draw.
        child.parentCount = crossoverRate == 1 || (crossoverRate > 0 && random.chance(crossoverRate)) ? 2 : 1;
    }
    return children;
}

void chooseIndependently(std::vector<double> weights, std::span<Origin> children, Random& random) {
    std::vector<double> wheel = std::move(weights);
    std::partial_sum(wheel.begin(), wheel.end(), wheel.begin());
    for (Origin& child : children) {
        // Both are drawn even for a child of one parent, so that crossover leaves the first parents as they are.
        for (std::size_t& place : child.places) {
            const auto slot = std::lower_bound(wheel.begin(), wheel.end(), random.uniform() * wheel.back());
            place = static_cast<std::size_t>(slot - wheel.begin());
        }
    }
}

std::vector<double> Selection::expected(const Pool& pool, std::size_t children, double /*crossoverRate*/) const {
    std::vector<double> counts = weights(pool);
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    for (double& count : counts) {
        count = total > 0 ? count / total * static_cast<double>(children) : 0;
    }
    return counts;
}

} // namespace lifebench::evolution
