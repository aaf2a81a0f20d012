#include "core/models/creatures/creature_declarations.h"

#include "core/evolution/engine/strategy_parameters.h"
#include "core/models/creatures/creature.h"
#include "core/models/creatures/trial_parameters.h"

namespace lifebench::creatures {
namespace {

constexpr Label metres{QT_TRANSLATE_NOOP("Label", "m")};
constexpr Label evolutionGroup{QT_TRANSLATE_NOOP("Label", "Evolution")};

ParameterTable parameterTable() {
    return ParameterTable::joined({
        trialParameters(),
        evolution::strategyParameters(evolutionGroup, "top_half", 10 * maxPopulation),
        {
            {.key = "mutation_rate",
             .label = {QT_TRANSLATE_NOOP("Label", "Mutation rate")},
             .help = {QT_TRANSLATE_NOOP("Label", "Multiplies the size and the chance of every mutation.")},
             .group = evolutionGroup,
             .maximum = 10,
             .increment = 0.1,
             .defaultValue = 1.0},
            {.key = "crossover",
             .label = {QT_TRANSLATE_NOOP("Label", "Crossover")},
             .help = {QT_TRANSLATE_NOOP("Label", "Whether a child mixes the genes of two parents.")},
             .group = evolutionGroup,
             .type = ValueType::Boolean,
             .defaultValue = true},
            {.key = "whole_ranges",
             .label = {QT_TRANSLATE_NOOP("Label", "Search whole ranges")},
             .help = {QT_TRANSLATE_NOOP(
                 "Label",
                 "Whether random search draws each gene from its whole range. Otherwise it draws bodies like those of the first generation, a smaller space than mutation reaches.")},
             .group = evolutionGroup,
             .type = ValueType::Boolean,
             .defaultValue = false,
             .usedWhen = [](const Parameters& p) { return p.choice("selection") == u"random_search"; },
             .hiddenWhileUnused = true},
            {.key = "population",
             .label = {QT_TRANSLATE_NOOP("Label", "Population")},
             .help = {QT_TRANSLATE_NOOP("Label", "How many bodies each generation has.")},
             .group = evolutionGroup,
             .type = ValueType::Integer,
             .minimum = 2,
             .maximum = maxPopulation,
             .increment = 10,
             .defaultValue = 100.0,
             .effect = Effect::Restart},
            evolution::diagnosticsParameter(evolutionGroup),
        },
        worldParameters(),
    });
}

std::vector<MetricSpec> metricTable() {
    const ChartGroup distances{"distance", {QT_TRANSLATE_NOOP("Label", "Distance")}};
    std::vector<MetricSpec> metrics{
        {.key = "evaluations",
         .label = {QT_TRANSLATE_NOOP("Label", "Evaluations")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many bodies have been scored.")},
         .unit = {QT_TRANSLATE_NOOP("Label", "bodies")},
         .better = Better::Lower},
        {.key = "best_distance",
         .label = {QT_TRANSLATE_NOOP("Label", "Best")},
         .help = {QT_TRANSLATE_NOOP("Label", "The distance of the fittest body so far under the present conditions.")},
         .unit = metres,
         .chart = distances,
         .prominent = true},
        {.key = "median_distance",
         .label = {QT_TRANSLATE_NOOP("Label", "Median")},
         .help = {QT_TRANSLATE_NOOP("Label", "The median distance of the living.")},
         .unit = metres,
         .chart = distances,
         .prominent = true},
        {.key = "lowest_tenth",
         .label = {QT_TRANSLATE_NOOP("Label", "Lowest tenth")},
         .help = {QT_TRANSLATE_NOOP("Label", "The distance that a tenth of the living fall short of.")},
         .unit = metres,
         .chart = distances,
         .prominent = true},
        {.key = "generation_best",
         .label = {QT_TRANSLATE_NOOP("Label", "Best alive")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "The distance of the fittest of the living. It can fall when no one is sure to survive.")},
         .unit = metres,
         .chart = distances},
        {.key = "species",
         .label = {QT_TRANSLATE_NOOP("Label", "Species")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many different counts of joints and muscles the living have.")},
         .unit = {QT_TRANSLATE_NOOP("Label", "count")},
         .prominent = true},
        {.key = "diversity",
         .label = {QT_TRANSLATE_NOOP("Label", "Diversity")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "The mean genetic distance between two of the living, from 0 (clones) to 1.")},
         .unit = {QT_TRANSLATE_NOOP("Label", "share")},
         .prominent = true},
        {.key = "founders",
         .label = {QT_TRANSLATE_NOOP("Label", "Founders")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "How many of the first generation are alive or have living descendants, through either parent.")},
         .unit = {QT_TRANSLATE_NOOP("Label", "count")}},
        {.key = "best_fitness",
         .label = {QT_TRANSLATE_NOOP("Label", "Best fitness")},
         .help = {QT_TRANSLATE_NOOP("Label", "The best value of the formula so far under the present conditions.")},
         .unit = {QT_TRANSLATE_NOOP("Label", "points")},
         .prominent = true,
         .usedWhen = hasFormula},
    };
    std::ranges::move(evolution::diagnosticMetrics([](const Parameters& p) { return p.flag("diagnostics"); }),
                      std::back_inserter(metrics));
    return metrics;
}

} // namespace

ModelInfo declarations() {
    return {
        .id = "creatures",
        .label = {QT_TRANSLATE_NOOP("Label", "Creatures")},
        .stepLabel = {QT_TRANSLATE_NOOP("Label", "Generation")},
        .rateLabel = {QT_TRANSLATE_NOOP("Label", "%1 generations/s")},
        .parameters = parameterTable(),
        .view = ParameterTable({
            {.key = "draft",
             .label = {QT_TRANSLATE_NOOP("Label", "Edited body")},
             .help = {QT_TRANSLATE_NOOP("Label", "The body being edited in the inspector, as JSON.")},
             .type = ValueType::Text,
             .defaultValue = QString()},
            {.key = "both_physics",
             .label = {QT_TRANSLATE_NOOP("Label", "Both physics")},
             .help = {QT_TRANSLATE_NOOP(
                 "Label", "Whether the arena opens on the edited body under the original and under strict physics.")},
             .type = ValueType::Boolean,
             .defaultValue = false},
        }),
        .metrics = metricTable(),
        .populationColumns = {"id", "born", "parent_a", "parent_b", "joints", "muscles", "distance", "broken"},
        .mainMetrics = {"best_fitness", "best_distance"},
        .explainingMetric = "diversity",
        .hasAudit = true};
}

} // namespace lifebench::creatures
