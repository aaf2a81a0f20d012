#include "core/models/problems/problem_declarations.h"

#include "core/evolution/engine/strategy_parameters.h"
#include "core/models/problems/landscape.h"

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
        {.key = "k",
         .label = {QT_TRANSLATE_NOOP("Label", "Difficulty k")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "The width of the jump, the size of a trap's blocks, or how many other bits each bit of an NK landscape depends on.")},
         .type = ValueType::Integer,
         .maximum = maxLength,
         .defaultValue = 5.0},
        {.key = "instance",
         .label = {QT_TRANSLATE_NOOP("Label", "Instance")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "Which random landscape it is. The seed changes the search, and never the landscape.")},
         .type = ValueType::Integer,
         .maximum = 1e9,
         .defaultValue = 1.0},
        {.key = "fitness",
         .label = {QT_TRANSLATE_NOOP("Label", "Formula")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "The fitness, from the genes x1, x2 and so on. Higher is better, and a result that is not a finite number is unfit.")},
         .type = ValueType::Text,
         .defaultValue = QString("sin(x1) * sin(x2) + x1 / 10")},
        {.key = "low",
         .label = {QT_TRANSLATE_NOOP("Label", "Lowest gene")},
         .help = {QT_TRANSLATE_NOOP("Label", "The least value that a gene of a formula can have.")},
         .minimum = -farthestGene,
         .maximum = farthestGene,
         .defaultValue = -5.12},
        {.key = "high",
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
                                    {.key = "problem",
                                     .label = {QT_TRANSLATE_NOOP("Label", "Problem")},
                                     .help = {QT_TRANSLATE_NOOP("Label", "What the fitness of a genome is.")},
                                     .type = ValueType::Choice,
                                     .defaultValue = QString("onemax"),
                                     .choices = kinds},
                                    {.key = "length",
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
    diagnostics.usedWhen = [](const Parameters& p) { return p.flag("diagnostics"); };
    return {
        {.key = "crossover",
         .label = {QT_TRANSLATE_NOOP("Label", "Crossover")},
         .help = {QT_TRANSLATE_NOOP("Label", "Whether a child mixes the genes of two parents.")},
         .group = evolutionGroup,
         .type = ValueType::Boolean,
         .defaultValue = true},
        {.key = "crossover_kind",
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
         .usedWhen = [](const Parameters& p) { return p.flag("crossover"); }},
        {.key = "mutation_rate",
         .label = {QT_TRANSLATE_NOOP("Label", "Mutation rate")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many of a child's genes mutate on average.")},
         .group = evolutionGroup,
         .maximum = maxLength,
         .increment = 0.5,
         .defaultValue = 1.0},
        {.key = "mutation_size",
         .label = {QT_TRANSLATE_NOOP("Label", "Mutation size")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "The standard deviation of a change to a real gene, as a share of its range.")},
         .group = evolutionGroup,
         .maximum = 1,
         .increment = 0.01,
         .defaultValue = 0.1,
         .usedWhen = [](const Parameters& p) { return problemKindOf(p).isReal; },
         .hiddenWhileUnused = true},
        {.key = "population",
         .label = {QT_TRANSLATE_NOOP("Label", "Population")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many individuals each generation has.")},
         .group = evolutionGroup,
         .type = ValueType::Integer,
         .minimum = 1,
         .maximum = maxPopulation,
         .increment = 10,
         .defaultValue = 100.0,
         .effect = Effect::Restart},
        diagnostics,
    };
}

std::vector<MetricSpec> metricTable() {
    constexpr Label points{QT_TRANSLATE_NOOP("Label", "points")};
    const ChartGroup fitness{"fitness", {QT_TRANSLATE_NOOP("Label", "Fitness")}};
    std::vector<MetricSpec> metrics{
        {.key = "evaluations",
         .label = {QT_TRANSLATE_NOOP("Label", "Evaluations")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many genomes have been scored.")},
         .unit = {QT_TRANSLATE_NOOP("Label", "count")},
         .better = Better::Lower},
        {.key = "best_fitness",
         .label = {QT_TRANSLATE_NOOP("Label", "Best fitness")},
         .help = {QT_TRANSLATE_NOOP("Label", "The highest fitness so far.")},
         .unit = points,
         .chart = fitness,
         .prominent = true},
        {.key = "mean_fitness",
         .label = {QT_TRANSLATE_NOOP("Label", "Mean fitness")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "The mean fitness of the living. The unfit count as the worst of the others.")},
         .unit = points,
         .chart = fitness,
         .prominent = true},
        {.key = "diversity",
         .label = {QT_TRANSLATE_NOOP("Label", "Diversity")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "How far apart two of the living are on average, as a share of the genes' range.")},
         .unit = {QT_TRANSLATE_NOOP("Label", "share")},
         .prominent = true},
        {.key = "solved_at",
         .label = {QT_TRANSLATE_NOOP("Label", "Solved at")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "The count of evaluations at which the optimum was first scored. It is empty before that, and where the optimum is not known.")},
         .unit = {QT_TRANSLATE_NOOP("Label", "evaluations")},
         .better = Better::Lower},
    };
    std::ranges::move(evolution::diagnosticMetrics(nullptr), std::back_inserter(metrics));
    return metrics;
}

} // namespace

ModelInfo declarations() {
    return {.id = "problems",
            .label = {QT_TRANSLATE_NOOP("Label", "Problems")},
            .stepLabel = {QT_TRANSLATE_NOOP("Label", "Generation")},
            .rateLabel = {QT_TRANSLATE_NOOP("Label", "%1 generations/s")},
            .parameters = ParameterTable::joined(
                {problemParameters(), evolution::strategyParameters(evolutionGroup, "tournament", 10 * maxPopulation),
                 variationParameters()}),
            .view = ParameterTable(std::vector<ParameterSpec>()),
            .metrics = metricTable(),
            .populationColumns = {"id"},
            .mainMetrics = {"best_fitness"},
            .explainingMetric = "diversity",
            .evolution = EvolutionInfo{.firstEvaluations = evolution::populationWithin}};
}

} // namespace lifebench::problems
