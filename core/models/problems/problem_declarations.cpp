#include "core/models/problems/problem_declarations.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/algorithms/genetic_parameters.h"
#include "core/evolution/keys.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"
#include "core/models/problems/problem_metrics.h"

namespace lifebench::problems {
namespace {

constexpr Label problemGroup{QT_TRANSLATE_NOOP("Label", "Problem")};
constexpr Label evolutionGroup{QT_TRANSLATE_NOOP("Label", "Evolution")};
constexpr double farthestGene = 1e9;

std::vector<ParameterSpec> problemParameters() {
    std::vector<Choice> kinds;
    for (const ProblemKind& kind : problemKinds()) {
        kinds.push_back({kind.key, kind.label});
    }
    std::vector<ParameterSpec> specs{
        {.key = keys::k,
         .label = {QT_TRANSLATE_NOOP("Label", "Difficulty k")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "The width of the jump, the size of a trap's blocks, or how many other bits each bit of an NK landscape depends on.")},
         .type = ValueType::Integer,
         .maximum = maxLength,
         .defaultValue = 5.0},
        {.key = keys::instance,
         .label = {QT_TRANSLATE_NOOP("Label", "Instance")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "Which random landscape it is. The seed changes the search, and never the landscape.")},
         .type = ValueType::Integer,
         .maximum = 1e9,
         .defaultValue = 1.0},
        {.key = keys::fitness,
         .label = {QT_TRANSLATE_NOOP("Label", "Formula")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "The fitness, from the genes x1, x2 and so on. Higher is better, and a result that is not a finite number is unfit.")},
         .type = ValueType::Text,
         .defaultValue = QString("sin(x1) * sin(x2) + x1 / 10")},
        {.key = keys::low,
         .label = {QT_TRANSLATE_NOOP("Label", "Lowest gene")},
         .help = {QT_TRANSLATE_NOOP("Label", "The least value that a gene of a formula can have.")},
         .minimum = -farthestGene,
         .maximum = farthestGene,
         .defaultValue = -5.12},
        {.key = keys::high,
         .label = {QT_TRANSLATE_NOOP("Label", "Highest gene")},
         .help = {QT_TRANSLATE_NOOP("Label", "The greatest value that a gene of a formula can have.")},
         .minimum = -farthestGene,
         .maximum = farthestGene,
         .defaultValue = 5.12},
    };
    for (ParameterSpec& spec : specs) {
        spec.usedWhen = [key = spec.key](const Parameters& p) { return problemKindOf(p).reads.contains(key); };
        spec.hiddenWhileUnused = true;
    }
    specs.insert(specs.begin(), {
                                    {.key = keys::problem,
                                     .label = {QT_TRANSLATE_NOOP("Label", "Problem")},
                                     .help = {QT_TRANSLATE_NOOP("Label", "What the fitness of a genome is.")},
                                     .type = ValueType::Choice,
                                     .defaultValue = QString("onemax"),
                                     .choices = kinds},
                                    {.key = keys::length,
                                     .label = {QT_TRANSLATE_NOOP("Label", "Genes")},
                                     .help = {QT_TRANSLATE_NOOP("Label", "How many bits or numbers a genome has.")},
                                     .type = ValueType::Integer,
                                     .minimum = 1,
                                     .maximum = maxLength,
                                     .increment = 10,
                                     .defaultValue = 100.0},
                                });
    for (ParameterSpec& spec : specs) {
        spec.group = problemGroup;
        spec.effect = Effect::Restart;
    }
    return specs;
}

std::vector<ParameterSpec> variationParameters() {
    // Declared so that one script can set it for any model.
    ParameterSpec diagnostics = evolution::diagnosticsParameter({});
    diagnostics.help = {QT_TRANSLATE_NOOP("Label", "Problems always have the diagnostics.")};
    diagnostics.defaultValue = true;
    diagnostics.usedWhen = [](const Parameters& p) { return p.flag(evolution::keys::diagnostics); };
    return {
        {.key = evolution::keys::crossover,
         .label = {QT_TRANSLATE_NOOP("Label", "Crossover")},
         .help = {QT_TRANSLATE_NOOP("Label", "Whether a child mixes the genes of two parents.")},
         .group = evolutionGroup,
         .type = ValueType::Boolean,
         .defaultValue = true},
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
         .usedWhen = [](const Parameters& p) { return p.flag(evolution::keys::crossover); }},
        {.key = evolution::keys::mutationRate,
         .label = {QT_TRANSLATE_NOOP("Label", "Mutation rate")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many of a child's genes mutate on average.")},
         .group = evolutionGroup,
         .maximum = maxLength,
         .increment = 0.5,
         .defaultValue = 1.0,
         .tuning = tunedOver(0.25, 4, Spacing::Logarithmic)},
        {.key = keys::mutationSize,
         .label = {QT_TRANSLATE_NOOP("Label", "Mutation size")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "The standard deviation of a change to a real gene, as a share of its range.")},
         .group = evolutionGroup,
         .maximum = 1,
         .increment = 0.01,
         .defaultValue = 0.1,
         .usedWhen = [](const Parameters& p) { return problemKindOf(p).isReal; },
         .hiddenWhileUnused = true,
         .tuning = tunedOver(0.001, 0.5, Spacing::Logarithmic)},
        {.key = keys::allowZeroWeights,
         .label = {QT_TRANSLATE_NOOP("Label", "Allow weights of 0")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "Lets proportional selection run where no fitness is above 0. It then draws parents at random.")},
         .type = ValueType::Boolean,
         .defaultValue = false,
         .usedWhen = hasOnlyZeroWeights,
         .hiddenWhileUnused = true},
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
         .tuning = tunedOver(8, 200, Spacing::Logarithmic)},
        diagnostics,
    };
}

} // namespace

bool hasOnlyZeroWeights(const Parameters& parameters) {
    return parameters.choice(evolution::keys::selection) == u"proportional" && evolution::heedsSelection(parameters) &&
           problemKindOf(parameters).isCost;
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
