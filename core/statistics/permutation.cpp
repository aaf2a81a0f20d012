#include "core/statistics/permutation.h"

#include "core/statistics/distributions.h"
#include "core/statistics/rank_tests.h"
#include "core/support/random.h"

#include <cmath>
#include <numeric>

namespace lifebench::lab {
namespace {

constexpr std::size_t mostCellsToShuffle = 2000;
constexpr double mostShuffles = 20'000;

/// The sum of the squares of the columns' sums.
double agreementOf(const Blocks& blocks) {
    double squares = 0;
    for (std::size_t column = 0; column < blocks.front().size(); ++column) {
        double sum = 0;
        for (const std::vector<double>& block : blocks) {
            sum += block[column];
        }
        squares += sum * sum;
    }
    return squares;
}

/// How many different orders a sorted block has.
double ordersOf(const std::vector<double>& block) {
    double orders = 1;
    double tied = 1;
    for (std::size_t place = 1; place < block.size(); ++place) {
        tied = block[place] == block[place - 1] ? tied + 1 : 1;
        orders *= static_cast<double>(place + 1) / tied;
    }
    return orders;
}

/// Goes through all orders of the sorted blocks but the first, whose order only names the columns.
double countedP(Blocks& blocks, double observed) {
    const auto turns = [](std::vector<double>& block) { return std::next_permutation(block.begin(), block.end()); };
    double all = 0;
    double reached = 0;
    for (bool more = true; more; more = std::any_of(blocks.begin() + 1, blocks.end(), turns)) {
        ++all;
        reached += agreementOf(blocks) >= observed ? 1 : 0;
    }
    return reached / all;
}

/// Besag and Clifford's sequential test, which stops early where p is plainly large.
double sampledP(Blocks& blocks, double observed) {
    constexpr double enough = 1000;
    Random random(0, {});
    double all = 0;
    double reached = 0;
    while (all < mostShuffles && reached < enough) {
        for (std::vector<double>& block : std::span(blocks).subspan(1)) {
            random.shuffle(block);
        }
        ++all;
        reached += agreementOf(blocks) >= observed ? 1 : 0;
    }
    return reached < enough ? (reached + 1) / (all + 1) : reached / all;
}

} // namespace

std::optional<double> permutationP(const Blocks& blocks) {
    if (blocks.size() * blocks.front().size() > mostCellsToShuffle) {
        return std::nullopt;
    }
    // The same sums in another order may round differently.
    const double observed = agreementOf(blocks) * (1 - 1e-12);
    Blocks sorted = blocks;
    double orders = 1;
    for (std::vector<double>& block : sorted) {
        std::ranges::sort(block);
        orders *= &block == &sorted.front() ? 1 : ordersOf(block);
    }
    return orders <= mostShuffles ? countedP(sorted, observed) : sampledP(sorted, observed);
}

double rankCorrelationP(Sample a, Sample b) {
    const double correlation = rankCorrelation(a, b);
    std::vector<double> second = MidRanks(b).of;
    for (double& rank : second) {
        rank = correlation < 0 ? static_cast<double>(b.size() + 1) - rank : rank;
    }
    const std::optional<double> oneSided = permutationP({MidRanks(a).of, second});
    return oneSided ? std::min(1.0, 2 * *oneSided)
                    : chiSquareAbove(correlation * correlation * static_cast<double>(a.size() - 1), 1);
}

} // namespace lifebench::lab
