#include "core/models/creatures/creature_metrics.h"

#include "core/evolution/algorithms/genetic_parameters.h"
#include "core/evolution/keys.h"
#include "core/models/creatures/trial/goal.h"
#include "core/support/quantile.h"

#include <bit>

namespace lifebench::creatures {
namespace {

/// The mean genetic distance over all pairs; in a large population, over pairs at 50 evenly spread gaps of rank.
double diversity(const std::vector<CreaturePtr>& all) {
    const std::size_t stride = all.size() / 2 / 50 + (all.size() % 100 == 0 ? 0 : 1);
    double sum = 0;
    double pairs = 0;
    for (std::size_t gap = stride; 2 * gap <= all.size(); gap += stride) {
        // Half way round, each pair would come up twice.
        for (std::size_t index = 0; index < (2 * gap == all.size() ? gap : all.size()); ++index) {
            sum += geneticDistance(all[index]->genome, all[(index + gap) % all.size()]->genome);
            ++pairs;
        }
    }
    return sum / std::max(pairs, 1.0);
}

std::vector<double> distancesOf(const CreatureSnapshot& now) {
    std::vector<double> distances(now.population.ranked.size());
    std::ranges::transform(now.population.ranked, distances.begin(),
                           [](const CreaturePtr& each) { return each->score.distance; });
    return distances;
}

Metric<CreatureSnapshot> metricOf(const Quantity& quantity) {
    return {{.key = quantity.key,
             .label = quantity.label,
             .help = {QT_TRANSLATE_NOOP(
                 "Label", "This quantity of a goal, for the fittest body so far under the present conditions.")},
             .unit = quantity.unit,
             .better = QByteArrayView(quantity.key) == "work" ? Better::Lower : Better::Higher,
             .usedWhen = measuresQuantities},
            [&quantity](const CreatureSnapshot& now) {
                const auto& [best, gait] = now.population.watched;
                return gait ? quantity.of(best->genome, best->score.distance, *gait) : std::nan("");
            }};
}

double livingFounders(const CreatureSnapshot& now) {
    std::vector<std::uint64_t> founders;
    for (const CreaturePtr& creature : now.population.ranked) {
        inheritFounders(founders, creature->founders);
    }
    return std::accumulate(founders.begin(), founders.end(), 0,
                           [](int sum, std::uint64_t bits) { return sum + std::popcount(bits); });
}

} // namespace

void inheritFounders(std::vector<std::uint64_t>& into, const std::vector<std::uint64_t>& from) {
    into.resize(std::max(into.size(), from.size()));
    std::transform(from.begin(), from.end(), into.begin(), into.begin(), std::bit_or());
}

bool measuresQuantities(const Parameters& parameters) {
    return hasFormula(parameters) || hasObjectives(parameters) || parameters.flag(evolution::keys::diagnostics);
}

MetricTable<CreatureSnapshot> metricTable() {
    constexpr Label metres{QT_TRANSLATE_NOOP("Label", "m")};
    using Now = const CreatureSnapshot&;
    const ChartGroup distances{"distance", {QT_TRANSLATE_NOOP("Label", "Distance")}};
    std::vector<Metric<CreatureSnapshot>> metrics{
        {{.key = "evaluations",
          .label = {QT_TRANSLATE_NOOP("Label", "Evaluations")},
          .help = {QT_TRANSLATE_NOOP("Label", "How many bodies have been scored.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "bodies")},
          .better = Better::Lower,
          .role = MetricRole::Evaluations},
         [](Now now) { return static_cast<double>(now.population.evaluations); }},
        {{.key = "best_distance",
          .label = {QT_TRANSLATE_NOOP("Label", "Best")},
          .help = {QT_TRANSLATE_NOOP("Label", "The distance of the fittest body so far under the present conditions.")},
          .unit = metres,
          .chart = distances,
          .prominent = true,
          .role = MetricRole::MainScore,
          .ofFitness = [](const Parameters& p) { return hasFormula(p) ? FitnessReading() : fitnessItself(p); }},
         [](Now now) { return now.population.bestSoFar->score.distance; }},
        {{.key = "median_distance",
          .label = {QT_TRANSLATE_NOOP("Label", "Median")},
          .help = {QT_TRANSLATE_NOOP("Label", "The median distance of the living.")},
          .unit = metres,
          .chart = distances,
          .prominent = true},
         [](Now now) { return median(distancesOf(now)); }},
        {{.key = "lowest_tenth",
          .label = {QT_TRANSLATE_NOOP("Label", "Lowest tenth")},
          .help = {QT_TRANSLATE_NOOP("Label", "The distance that a tenth of the living fall short of.")},
          .unit = metres,
          .chart = distances,
          .prominent = true},
         [](Now now) { return quantile(distancesOf(now), 0.1); }},
        {{.key = "generation_best",
          .label = {QT_TRANSLATE_NOOP("Label", "Best alive")},
          .help = {QT_TRANSLATE_NOOP(
              "Label", "The distance of the fittest of the living. It can fall when no one is sure to survive.")},
          .unit = metres,
          .chart = distances},
         [](Now now) { return now.population.ranked.front()->score.distance; }},
        {{.key = "species",
          .label = {QT_TRANSLATE_NOOP("Label", "Body plans")},
          .help = {QT_TRANSLATE_NOOP("Label", "How many different counts of joints and muscles the living have.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "count")},
          .prominent = true},
         [](Now now) { return static_cast<double>(now.population.census.counts().back()->heads.size()); }},
        {{.key = "diversity",
          .label = {QT_TRANSLATE_NOOP("Label", "Diversity")},
          .help = {QT_TRANSLATE_NOOP("Label",
                                     "The mean genetic distance between two of the living, from 0 (clones) to 1.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "share")},
          .prominent = true,
          .role = MetricRole::Explaining},
         [](Now now) { return diversity(now.population.ranked); }},
        {{.key = "founders",
          .label = {QT_TRANSLATE_NOOP("Label", "Founders")},
          .help = {QT_TRANSLATE_NOOP(
              "Label",
              "How many of the first generation are alive or have living descendants, through either parent.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "count")}},
         livingFounders},
        {{.key = "best_fitness",
          .label = {QT_TRANSLATE_NOOP("Label", "Best fitness")},
          .help = {QT_TRANSLATE_NOOP("Label", "The best value of the formula so far under the present conditions.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "points")},
          .prominent = true,
          .usedWhen = hasFormula,
          .role = MetricRole::MainScore,
          .ofFitness = fitnessItself},
         [](Now now) { return now.population.bestSoFar->score.value(); }},
    };
    evolution::addFrontMetrics(metrics, hasObjectives);
    evolution::addDiagnostics<CreatureSnapshot>(
        metrics, [](Now now) -> const auto& { return now.population.diagnostics; },
        [](Now now) { return now.population.bestShare(); },
        [](const Parameters& p) { return p.flag(evolution::keys::diagnostics) && evolution::isGenetic(p); });
    std::ranges::transform(quantities().subspan(1), std::back_inserter(metrics), metricOf);
    return MetricTable(std::move(metrics));
}

} // namespace lifebench::creatures
