#include "core/statistics/ordering.h"

#include <utility>

namespace lifebench::lab {

std::vector<std::size_t> risingOrder(Sample values) {
    std::vector<std::pair<double, std::size_t>> placed(values.size());
    for (std::size_t place = 0; place < values.size(); ++place) {
        placed[place] = {values[place], place};
    }
    // Two sorted samples that were pooled need only be merged.
    const auto turn = std::is_sorted_until(placed.begin(), placed.end());
    if (std::is_sorted(turn, placed.end())) {
        std::inplace_merge(placed.begin(), turn, placed.end());
    } else {
        std::sort(placed.begin(), placed.end());
    }
    std::vector<std::size_t> order(values.size());
    std::transform(placed.begin(), placed.end(), order.begin(), [](const auto& each) { return each.second; });
    return order;
}

MidRanks::MidRanks(Sample values, Sample errors) : of(values.size()) {
    const auto ties = [&](std::size_t low, std::size_t high) {
        return values[low] == values[high] ||
               (!errors.empty() && values[high] - values[low] <= errors[low] + errors[high]);
    };
    double below = 0;
    forEachTie(risingOrder(values), ties, [&](std::span<const std::size_t> tied) {
        const auto size = static_cast<double>(tied.size());
        for (const std::size_t place : tied) {
            of[place] = below + (size + 1) / 2;
        }
        below += size;
        tieTerm += size * size * size - size;
    });
}

std::vector<double> pooled(Sample a, Sample b) {
    std::vector<double> all(a.begin(), a.end());
    all.insert(all.end(), b.begin(), b.end());
    return all;
}

} // namespace lifebench::lab
