#include "core/models/problems/search_metrics.h"

namespace lifebench::problems {
namespace {

constexpr double notMeasured = std::numeric_limits<double>::quiet_NaN();

/// Over all pairs of the living: the mean share of bits that differ, or the root mean square of the differences
/// between their reals, as a share of the range.
double diversityOf(const Search& search, const Shape& shape) {
    const auto living = static_cast<double>(search.ranked.size());
    if (living < 2) {
        return 0;
    }
    double variances = 0;
    if (shape.isReal) {
        std::vector<double> values(search.ranked.size());
        for (std::size_t gene = 0; gene < shape.length; ++gene) {
            std::ranges::transform(search.ranked, values.begin(),
                                   [&](const SolutionPtr& each) { return each->genome.reals[gene]; });
            const double deviation = evolution::Moments::of(values).deviation / (shape.high - shape.low);
            variances += deviation * deviation;
        }
    } else {
        for (const double share : sharesOfOnes(search, shape)) {
            variances += share * (1 - share);
        }
    }
    const double meanSquare = 2 * variances / static_cast<double>(shape.length) * living / (living - 1);
    return shape.isReal ? std::sqrt(meanSquare) : meanSquare;
}

double meanFitnessOf(const Search& search) {
    std::vector<double> fitness(search.ranked.size());
    std::ranges::transform(search.ranked, fitness.begin(), &Solution::score);
    const evolution::Levels levels(fitness);
    return fitness.front() == evolution::unfit ? notMeasured
                                               : evolution::Moments::of(levels.values).mean / levels.scale;
}

} // namespace

std::vector<double> measure(const Search& search, const Solver& solver) {
    const double unsolved = solver.landscape().goal() ? std::numeric_limits<double>::infinity() : notMeasured;
    std::vector<double> metrics{static_cast<double>(search.evaluations), search.bestSoFar->score, meanFitnessOf(search),
                                diversityOf(search, solver.shape()),
                                search.solvedAt > 0 ? static_cast<double>(search.solvedAt) : unsolved};
    search.diagnostics.appendTo(metrics, search.bestShare());
    return metrics;
}

std::vector<double> sharesOfOnes(const Search& search, const Shape& shape) {
    // Each byte of a sum counts one gene, so eight are counted at once, for as many genomes as a byte can take.
    constexpr std::size_t batch = 255;
    constexpr std::uint64_t lowestOfEachByte = 0x0101010101010101;
    const std::size_t living = search.ranked.size();
    std::vector<double> ones((shape.length + bitsInWord - 1) / bitsInWord * bitsInWord);
    for (std::size_t first = 0; first < living; first += batch) {
        for (std::size_t word = 0; word * bitsInWord < ones.size(); ++word) {
            std::array<std::uint64_t, 8> sums{};
            for (const SolutionPtr& each : std::span(search.ranked).subspan(first, std::min(batch, living - first))) {
                for (std::uint64_t bits = each->genome.bits[word]; std::uint64_t & sum : sums) {
                    sum += bits & lowestOfEachByte;
                    bits >>= 1U;
                }
            }
            for (std::size_t bit = 0; bit < bitsInWord; ++bit) {
                ones[word * bitsInWord + bit] += static_cast<std::uint8_t>(sums[bit % 8] >> (bit - bit % 8));
            }
        }
    }
    ones.resize(shape.length);
    for (double& count : ones) {
        count /= static_cast<double>(living);
    }
    return ones;
}

} // namespace lifebench::problems
