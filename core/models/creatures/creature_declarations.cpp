#include "core/models/creatures/creature_declarations.h"

#include "core/evolution/engine/strategy_parameters.h"
#include "core/models/creatures/creature.h"

namespace lifebench::creatures {
namespace {

constexpr Label metres{QT_TRANSLATE_NOOP("Label", "m")};
constexpr Label trialGroup{QT_TRANSLATE_NOOP("Label", "Trial")};
constexpr Label evolutionGroup{QT_TRANSLATE_NOOP("Label", "Evolution")};
constexpr Label physicsGroup{QT_TRANSLATE_NOOP("Label", "Against cheats")};

ParameterTable parameterTable() {
    return ParameterTable::joined({
        {
            {.key = "environment",
             .label = {QT_TRANSLATE_NOOP("Label", "Environment")},
             .help = {QT_TRANSLATE_NOOP("Label",
                                        "Where the bodies are tried. A change scores the whole population again.")},
             .group = trialGroup,
             .type = ValueType::Choice,
             .defaultValue = QString("flat"),
             .choices = {{"flat", {QT_TRANSLATE_NOOP("Label", "Flat ground")}},
                         {"slope", {QT_TRANSLATE_NOOP("Label", "Uphill")}},
                         {"ice", {QT_TRANSLATE_NOOP("Label", "Ice")}},
                         {"moon", {QT_TRANSLATE_NOOP("Label", "Moon")}},
                         {"water", {QT_TRANSLATE_NOOP("Label", "Water")}}}},
            {.key = "scoring",
             .label = {QT_TRANSLATE_NOOP("Label", "Scoring")},
             .help = {QT_TRANSLATE_NOOP(
                 "Label",
                 "Robust scoring lets the body settle for 2 s, and takes the lesser of its distances at two time steps. It takes about three times as long.")},
             .group = trialGroup,
             .type = ValueType::Choice,
             .defaultValue = QString("distance"),
             .choices = {{"distance", {QT_TRANSLATE_NOOP("Label", "Distance")}},
                         {"robust", {QT_TRANSLATE_NOOP("Label", "Robust")}}}},
        },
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
            {.key = "grip",
             .label = {QT_TRANSLATE_NOOP("Label", "Grip")},
             .help = {QT_TRANSLATE_NOOP(
                 "Label", "The strength of the friction that needs no weight. 0 leaves plain Coulomb friction.")},
             .group = physicsGroup,
             .unit = {QT_TRANSLATE_NOOP("Label", "N")},
             .maximum = 2000,
             .increment = 20,
             .defaultValue = 200.0},
            {.key = "settle_time",
             .label = {QT_TRANSLATE_NOOP("Label", "Settling time")},
             .help = {QT_TRANSLATE_NOOP(
                 "Label",
                 "How long a body rests before the clock starts, so that springs loaded at birth gain it nothing. Robust scoring takes at least 2 s.")},
             .group = physicsGroup,
             .unit = {QT_TRANSLATE_NOOP("Label", "s")},
             .maximum = trialSeconds,
             .increment = 0.5,
             .defaultValue = 0.0},
        },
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
         .help = {QT_TRANSLATE_NOOP("Label", "The best distance so far under the present conditions.")},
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
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "The best distance among the living. It can fall when no one is sure to survive.")},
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
    };
    std::ranges::move(evolution::diagnosticMetrics([](const Parameters& p) { return p.flag("diagnostics"); }),
                      std::back_inserter(metrics));
    return metrics;
}

} // namespace

ModelInfo declarations() {
    return {.id = "creatures",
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
            }),
            .metrics = metricTable(),
            .populationColumns = {"id", "born", "parent_a", "parent_b", "joints", "muscles", "distance", "broken"},
            .mainMetrics = {"best_distance"},
            .explainingMetric = "diversity",
            .auditedMetric = "best_distance"};
}

} // namespace lifebench::creatures
