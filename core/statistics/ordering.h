#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace lifebench::lab {

using Sample = std::span<const double>;

/// The places of the values, from the least to the greatest. Equal values keep their order.
std::vector<std::size_t> risingOrder(Sample values);

/// Calls `visit` with each run of places in `order` that `ties` says are equal to the first of them.
template <typename Ties, typename Visit>
void forEachTie(const std::vector<std::size_t>& order, const Ties& ties, const Visit& visit) {
    for (auto first = order.begin(); first != order.end();) {
        const auto last = std::find_if(first + 1, order.end(), [&](std::size_t place) { return !ties(*first, place); });
        visit(std::span(first, last));
        first = last;
    }
}

/// Ranks from 1 for the least. Equal values share the mean of theirs.
struct MidRanks {
    /// With `errors`, two values are equal if they lie no further apart than the sum of theirs.
    explicit MidRanks(Sample values, Sample errors = {});

    std::vector<double> of;
    double tieTerm = 0; ///< The sum of t^3 - t over all ties, where t is the size of one.
};

/// One sample after the other.
std::vector<double> pooled(Sample a, Sample b);

} // namespace lifebench::lab
