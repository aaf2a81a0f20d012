#include "core/models/problems/problem_declarations.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/algorithms/genetic_parameters.h"
#include "core/evolution/keys.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"
#include "core/models/problems/problem_metrics.h"
#include "core/models/problems/problem_parameters.h"

namespace lifebench::problems {
namespace {

constexpr Label evolutionGroup{QT_TRANSLATE_NOOP("Label", "Evolution")};

bool hasParents(const Parameters& parameters) {
    return !evolution::heedsSelection(parameters) || parameters.choice(evolution::keys::selection) != u"random_search";
}

bool mutates(const Parameters& parameters) {
    return evolution::usesMutation(parameters) && hasParents(parameters);
}

bool mayCross(const Parameters& parameters) {
    return evolution::usesCrossover(parameters) && hasParents(parameters);
}

bool takesNormalSteps(const Parameters& parameters) {
    return mutates(parameters) && shapeOf(parameters).isNumeric() && !variesByPolynomials(parameters);
}

/// A reversal changes two legs of a tour and seldom helps, so the best rates are low.
std::vector<TuningRange> mutationRates(const Parameters& parameters) {
    const Shape shape = shapeOf(parameters);
    const double most = std::min(4.0, static_cast<double>(shape.length));
    return {shape.kind == GeneKind::Permutation ? TuningRange{0.1, 2, Spacing::Logarithmic}
                                                : TuningRange{0.25, most, Spacing::Logarithmic}};
}

std::vector<ParameterSpec> variationParameters() {
    // Declared so that one script can set it for any model.
    ParameterSpec diagnostics = evolution::diagnosticsParameter({});
    diagnostics.help = {QT_TRANSLATE_NOOP("Label", "On a problem, a genetic algorithm always has the diagnostics.")};
    diagnostics.defaultValue = true;
    diagnostics.usedWhen = [](const Parameters& p) { return p.flag(evolution::keys::diagnostics); };
    return {
        {.key = evolution::keys::crossover,
         .label = {QT_TRANSLATE_NOOP("Label", "Crossover")},
         .help = {QT_TRANSLATE_NOOP("Label", "Whether a child mixes the genes of two parents.")},
         .group = evolutionGroup,
         .type = ValueType::Boolean,
         .defaultValue = true,
         .usedWhen = mayCross},
        {.key = keys::variation,
         .label = {QT_TRANSLATE_NOOP("Label", "Variation")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "How real genes vary. Gaussian swaps whole genes and takes normal steps. Polynomial is simulated binary crossover with polynomial mutation, which Automatic chooses for several objectives.")},
         .group = evolutionGroup,
         .type = ValueType::Choice,
         .defaultValue = QString("auto"),
         .choices = {{"auto", {QT_TRANSLATE_NOOP("Label", "Automatic")}},
                     {"gaussian", {QT_TRANSLATE_NOOP("Label", "Gaussian")}},
                     {"polynomial", {QT_TRANSLATE_NOOP("Label", "Polynomial")}}},
         .usedWhen = [](const Parameters& p) { return mutates(p) && shapeOf(p).kind == GeneKind::Reals; },
         .belongsToChoice = true},
        {.key = keys::crossoverKind,
         .label = {QT_TRANSLATE_NOOP("Label", "Kind of crossover")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Uniform crossover takes each gene from either parent. The others cut the genome at one or two points, so neighbours stay together.")},
         .group = evolutionGroup,
         .type = ValueType::Choice,
         .defaultValue = QString("uniform"),
         .choices = {{"uniform", {QT_TRANSLATE_NOOP("Label", "Uniform")}},
                     {"one_point", {QT_TRANSLATE_NOOP("Label", "One point")}},
                     {"two_point", {QT_TRANSLATE_NOOP("Label", "Two points")}}},
         .usedWhen =
             [](const Parameters& p) {
                 return mayCross(p) && p.flag(evolution::keys::crossover) &&
                        (shapeOf(p).isBits() || takesNormalSteps(p));
             },
         .belongsToChoice = true},
        {.key = evolution::keys::mutationRate,
         .label = {QT_TRANSLATE_NOOP("Label", "Mutation rate")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many of a child's genes mutate on average.")},
         .group = evolutionGroup,
         .maximum = maxLength,
         .increment = 0.5,
         .defaultValue = 1.0,
         .usedWhen = mutates,
         .tuning = mutationRates},
        {.key = keys::mutationSize,
         .label = {QT_TRANSLATE_NOOP("Label", "Mutation size")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "The standard deviation of a change to a real gene, as a share of its range.")},
         .group = evolutionGroup,
         .maximum = 1,
         .increment = 0.01,
         .defaultValue = 0.1,
         .usedWhen = takesNormalSteps,
         .belongsToChoice = true,
         .tuning = tunedOver(0.001, 0.5, Spacing::Logarithmic)},
        {.key = keys::distributionIndex,
         .label = {QT_TRANSLATE_NOOP("Label", "Distribution index")},
         .help = {QT_TRANSLATE_NOOP("Label", "The higher it is, the closer a child's genes stay to its parents'.")},
         .group = evolutionGroup,
         .maximum = 1000,
         .increment = 5,
         .defaultValue = 20.0,
         .usedWhen = [](const Parameters& p) { return mutates(p) && variesByPolynomials(p); },
         .belongsToChoice = true,
         .tuning = tunedOver(2, 100, Spacing::Logarithmic)},
        {.key = keys::allowZeroWeights,
         .label = {QT_TRANSLATE_NOOP("Label", "Allow weights of 0")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "Lets proportional selection run where no fitness is above 0. It then draws parents at random.")},
         .type = ValueType::Boolean,
         .defaultValue = false,
         .usedWhen = hasOnlyZeroWeights,
         .belongsToChoice = true},
        {.key = evolution::keys::population,
         .label = {QT_TRANSLATE_NOOP("Label", "Population")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many individuals each generation has.")},
         .group = evolutionGroup,
         .type = ValueType::Integer,
         .minimum = 1,
         .maximum = maxPopulation,
         .increment = 10,
         .defaultValue = 100.0,
         .effect = Effect::Restart,
         .usedWhen = evolution::usesPopulation,
         .tuning = tunedOver(8, 200, Spacing::Logarithmic)},
        diagnostics,
    };
}

} // namespace

bool hasOnlyZeroWeights(const Parameters& parameters) {
    return parameters.choice(evolution::keys::selection) == u"proportional" && evolution::heedsSelection(parameters) &&
           aimOf(parameters).isCost &&
           (!problemKindOf(parameters).reads.contains(keys::minimize) || parameters.realIfSet(keys::optimum) >= 0.0);
}

ModelInfo declarations() {
    return {.id = "problems",
            .label = {QT_TRANSLATE_NOOP("Label", "Problems")},
            .stepLabel = {QT_TRANSLATE_NOOP("Label", "Generation")},
            .rateLabel = {QT_TRANSLATE_NOOP("Label", "%1 generations/s")},
            .parameters = ParameterTable::joined(
                {problemParameters(), evolution::algorithmParameters(evolutionGroup, "tournament", 10 * maxPopulation),
                 variationParameters()}),
            .view = ParameterTable(std::vector<ParameterSpec>()),
            .metrics = metricTable().specs(),
            .populationColumns = {"id"},
            .evolution = EvolutionInfo{.firstEvaluations = evolution::populationWithin},
            .namingKey = "problem"};
}

} // namespace lifebench::problems
