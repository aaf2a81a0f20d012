#include "core/models/creatures/creature_declarations.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/keys.h"
#include "core/models/creatures/creature.h"
#include "core/models/creatures/creature_metrics.h"
#include "core/models/creatures/trial/keys.h"
#include "core/models/creatures/trial/trial_parameters.h"

namespace lifebench::creatures {
namespace {

constexpr Label evolutionGroup{QT_TRANSLATE_NOOP("Label", "Evolution")};

ParameterTable parameterTable() {
    ParameterSpec diagnostics = evolution::diagnosticsParameter(evolutionGroup);
    diagnostics.help = {QT_TRANSLATE_NOOP(
        "Label",
        "Also measures the work and the other quantities of the best body, and how hard each generation of the genetic algorithm selects. No result changes.")};
    return ParameterTable::joined({
        trialParameters(),
        evolution::algorithmParameters(evolutionGroup, "top_half", 10 * maxPopulation),
        {
            {.key = evolution::keys::mutationRate,
             .label = {QT_TRANSLATE_NOOP("Label", "Mutation rate")},
             .help = {QT_TRANSLATE_NOOP("Label", "Multiplies the size and the chance of every mutation.")},
             .group = evolutionGroup,
             .maximum = 10,
             .increment = 0.1,
             .defaultValue = 1.0,
             .usedWhen = evolution::usesMutation,
             .tuning = tunedOver(0.2, 4, Spacing::Logarithmic)},
            {.key = evolution::keys::crossover,
             .label = {QT_TRANSLATE_NOOP("Label", "Crossover")},
             .help = {QT_TRANSLATE_NOOP("Label", "Whether a child mixes the genes of two parents.")},
             .group = evolutionGroup,
             .type = ValueType::Boolean,
             .defaultValue = true,
             .usedWhen = evolution::usesCrossover},
            {.key = keys::wholeRanges,
             .label = {QT_TRANSLATE_NOOP("Label", "Search whole ranges")},
             .help = {QT_TRANSLATE_NOOP(
                 "Label",
                 "Whether random search draws each gene from its whole range. Otherwise it draws bodies like those of the first generation, a smaller space than mutation reaches.")},
             .group = evolutionGroup,
             .type = ValueType::Boolean,
             .defaultValue = true,
             .usedWhen =
                 [](const Parameters& p) {
                     return evolution::isGenetic(p) && p.choice(evolution::keys::selection) == u"random_search";
                 },
             .belongsToChoice = true},
            {.key = evolution::keys::population,
             .label = {QT_TRANSLATE_NOOP("Label", "Population")},
             .help = {QT_TRANSLATE_NOOP("Label", "How many bodies each generation has.")},
             .group = evolutionGroup,
             .type = ValueType::Integer,
             .minimum = 2,
             .maximum = maxPopulation,
             .increment = 10,
             .defaultValue = 100.0,
             .effect = Effect::Restart,
             .usedWhen = evolution::usesPopulation,
             .tuning = tunedOver(8, 200, Spacing::Logarithmic)},
            diagnostics,
        },
        worldParameters(),
    });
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
            {.key = keys::draft,
             .label = {QT_TRANSLATE_NOOP("Label", "Edited body")},
             .help = {QT_TRANSLATE_NOOP("Label", "The body being edited in the inspector, as JSON.")},
             .type = ValueType::Text,
             .defaultValue = QString()},
            {.key = keys::bothPhysics,
             .label = {QT_TRANSLATE_NOOP("Label", "Both physics")},
             .help = {QT_TRANSLATE_NOOP(
                 "Label", "Whether the arena opens on the edited body under the original and under strict physics.")},
             .type = ValueType::Boolean,
             .defaultValue = false},
        }),
        .metrics = metricTable().specs(),
        .populationColumns = {"id", "born", "parent_a", "parent_b", "joints", "muscles", "distance", "broken"},
        .hasAudit = true};
}

} // namespace lifebench::creatures
