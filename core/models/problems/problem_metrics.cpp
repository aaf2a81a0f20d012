#include "core/models/problems/problem_metrics.h"

namespace lifebench::problems {
namespace {

constexpr double notMeasured = std::numeric_limits<double>::quiet_NaN();

/// Over all pairs of the living: the mean share of bits that differ, or the root mean square of the differences
/// between their reals, as a share of the range.
double diversityOf(const Solutions& search, const Shape& shape) {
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

double timeToOptimum(const ProblemSnapshot& now) {
    const double unsolved = now.problem->goal() ? std::numeric_limits<double>::infinity() : notMeasured;
    return now.population.solvedAt > 0 ? static_cast<double>(now.population.solvedAt) : unsolved;
}

double meanFitnessOf(const Solutions& search) {
    std::vector<double> fitness(search.ranked.size());
    std::ranges::transform(search.ranked, fitness.begin(), &Solution::score);
    const evolution::Levels levels(fitness);
    return fitness.front() == evolution::unfit ? notMeasured
                                               : evolution::Moments::of(levels.values).mean / levels.scale;
}

} // namespace

MetricTable<ProblemSnapshot> metricTable() {
    using Now = const ProblemSnapshot&;
    constexpr Label points{QT_TRANSLATE_NOOP("Label", "points")};
    const ChartGroup fitness{"fitness", {QT_TRANSLATE_NOOP("Label", "Fitness")}};
    std::vector<Metric<ProblemSnapshot>> metrics{
        {{.key = "evaluations",
          .label = {QT_TRANSLATE_NOOP("Label", "Evaluations")},
          .help = {QT_TRANSLATE_NOOP("Label", "How many genomes have been scored.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "count")},
          .better = Better::Lower,
          .role = MetricRole::Evaluations},
         [](Now now) { return static_cast<double>(now.population.evaluations); }},
        {{.key = "best_fitness",
          .label = {QT_TRANSLATE_NOOP("Label", "Best fitness")},
          .help = {QT_TRANSLATE_NOOP("Label", "The highest fitness so far.")},
          .unit = points,
          .chart = fitness,
          .prominent = true,
          .role = MetricRole::MainScore,
          .ofFitness = fitnessItself},
         [](Now now) { return now.population.bestSoFar->score; }},
        {{.key = "mean_fitness",
          .label = {QT_TRANSLATE_NOOP("Label", "Mean fitness")},
          .help = {QT_TRANSLATE_NOOP("Label",
                                     "The mean fitness of the living. The unfit count as the worst of the others.")},
          .unit = points,
          .chart = fitness,
          .prominent = true},
         [](Now now) { return meanFitnessOf(now.population); }},
        {{.key = "diversity",
          .label = {QT_TRANSLATE_NOOP("Label", "Diversity")},
          .help = {QT_TRANSLATE_NOOP(
              "Label", "How far apart two of the living are on average, as a share of the genes' range.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "share")},
          .prominent = true,
          .role = MetricRole::Explaining},
         [](Now now) { return diversityOf(now.population, now.problem->shape()); }},
        {{.key = "solved_at",
          .label = {QT_TRANSLATE_NOOP("Label", "Solved at")},
          .help = {QT_TRANSLATE_NOOP(
              "Label",
              "The count of evaluations at which the optimum was first scored. It is empty before that, and where the optimum is not known.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "evaluations")},
          .better = Better::Lower,
          .role = MetricRole::TimeToOptimum},
         timeToOptimum},
    };
    evolution::addDiagnostics<ProblemSnapshot>(
        metrics, [](Now now) -> const auto& { return now.population.diagnostics; },
        [](Now now) { return now.population.bestShare(); }, nullptr);
    return MetricTable(std::move(metrics));
}

std::vector<double> sharesOfOnes(const Solutions& search, const Shape& shape) {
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
