#include "core/models/problems/problem_metrics.h"
#include "core/evolution/algorithms/genetic_parameters.h"

namespace lifebench::problems {
namespace {

constexpr double notMeasured = std::numeric_limits<double>::quiet_NaN();

/// Over all pairs of the living: the mean share of bits or of legs that differ, or the root mean square of the
/// differences between their numbers, as a share of the range.
double diversityOf(const Solutions& search, const Shape& shape) {
    const auto living = static_cast<double>(search.ranked.size());
    if (living < 2) {
        return 0;
    }
    if (shape.kind == GeneKind::Permutation) {
        double shared = 0;
        for (const Leg& leg : legsOf(search)) {
            shared += leg.tours * (leg.tours - 1);
        }
        return std::max(0.0, 1 - shared / (living * (living - 1) * static_cast<double>(shape.length)));
    }
    double variances = 0;
    if (shape.isNumeric()) {
        std::vector<double> values(search.ranked.size());
        for (std::size_t gene = 0; gene < shape.length; ++gene) {
            std::ranges::transform(search.ranked, values.begin(),
                                   [&](const SolutionPtr& each) { return each->genome.reals[gene]; });
            const double deviation = evolution::Moments::of(values).deviation / shape.range(gene);
            variances += deviation * deviation;
        }
    } else {
        for (const double share : sharesOfOnes(search, shape)) {
            variances += share * (1 - share);
        }
    }
    const double meanSquare = 2 * variances / static_cast<double>(shape.length) * living / (living - 1);
    return shape.isNumeric() ? std::sqrt(meanSquare) : meanSquare;
}

double timeToOptimum(const ProblemSnapshot& now) {
    const double unsolved = now.problem->goal() ? std::numeric_limits<double>::infinity() : notMeasured;
    return now.population.solvedAt > 0 ? static_cast<double>(now.population.solvedAt) : unsolved;
}

FitnessReading costReading(const Parameters& /*parameters*/) {
    return [](double fitness) { return 0 - fitness; };
}

FitnessReading errorReading(const Parameters& parameters) {
    return [optimum = problemKindOf(parameters).create(parameters)->optimum().value_or(notMeasured)](double fitness) {
        return optimum - fitness;
    };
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
        {{.key = "best_cost",
          .label = {QT_TRANSLATE_NOOP("Label", "Best cost")},
          .help = {QT_TRANSLATE_NOOP("Label", "The lowest cost so far.")},
          .better = Better::Lower,
          .prominent = true,
          .usedWhen = [](const Parameters& p) { return aimOf(p).isCost && aimOf(p).objectives == 1; },
          .role = MetricRole::MainScore,
          .ofFitness = costReading},
         [](Now now) { return 0 - now.population.bestSoFar->score; }},
        {{.key = "error",
          .label = {QT_TRANSLATE_NOOP("Label", "Error")},
          .help = {QT_TRANSLATE_NOOP("Label", "How far the best so far falls short of the optimum.")},
          .better = Better::Lower,
          .prominent = true,
          .usedWhen = [](const Parameters& p) { return aimOf(p).hasError; },
          .role = MetricRole::MainScore,
          .logarithmic = true,
          .ofFitness = errorReading},
         [](Now now) {
             return now.problem->landscape().optimum().value_or(notMeasured) - now.population.bestSoFar->score;
         }},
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
    evolution::addFrontMetrics<ProblemSnapshot>(metrics, [](const Parameters& p) { return aimOf(p).objectives > 1; });
    evolution::addDiagnostics<ProblemSnapshot>(
        metrics, [](Now now) -> const auto& { return now.population.diagnostics; },
        [](Now now) { return now.population.bestShare(); }, evolution::isGenetic);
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

std::vector<Leg> legsOf(const Solutions& search) {
    // A leg is noted at the lower of its two ends, which has at most two in each tour.
    const std::size_t cities = search.ranked.front()->genome.reals.size();
    const std::size_t most = 2 * search.ranked.size();
    std::vector<std::uint16_t> ends(cities * most);
    std::vector<std::size_t> noted(cities);
    for (const SolutionPtr& each : search.ranked) {
        for (auto from = static_cast<std::uint16_t>(each->genome.reals.back());
             const double gene : each->genome.reals) {
            const auto to = static_cast<std::uint16_t>(gene);
            ends[std::min(from, to) * most + noted[std::min(from, to)]++] = std::max(from, to);
            from = to;
        }
    }
    std::vector<Leg> legs;
    std::vector<double> tours(cities);
    for (std::size_t from = 0; from < cities; ++from) {
        const std::span<const std::uint16_t> own = std::span(ends).subspan(from * most, noted[from]);
        for (const std::uint16_t to : own) {
            ++tours[to];
        }
        for (const std::uint16_t to : own) {
            if (tours[to] > 0) {
                legs.push_back({static_cast<int>(from), to, std::exchange(tours[to], 0)});
            }
        }
    }
    return legs;
}

} // namespace lifebench::problems
