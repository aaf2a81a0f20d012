#include "core/evolution/algorithms/genetic_parameters.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/algorithms/genetic.h"
#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"
#include "core/evolution/survivals/survivals.h"
#include "core/support/error.h"

namespace lifebench::evolution {
namespace {

bool hasParents(const Parameters& parameters) {
    return !isGenetic(parameters) || parameters.choice(keys::selection) != u"random_search";
}

template <typename Rows> std::vector<Choice> choicesOf(const Rows& rows, std::vector<Choice> choices = {}) {
    for (const auto& row : rows) {
        choices.push_back({row.key, row.label});
    }
    return choices;
}

/// `selection`, and then each method's own keys, which count while a method that lists them is chosen.
std::vector<ParameterSpec> selectionParameters(const QString& defaultSelection) {
    std::vector<ParameterSpec> specs{
        {.key = keys::selection,
         .label = {QT_TRANSLATE_NOOP("Label", "Selection")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Who becomes a parent. Random parents and random search are controls that any method should beat.")},
         .type = ValueType::Choice,
         .defaultValue = defaultSelection,
         .choices = choicesOf(selectionMethods()),
         .usedWhen = heedsSelection,
         .leads = true}};
    const auto lists = [](const std::vector<ParameterSpec>& list, const QString& key) {
        return std::ranges::find(list, key, &ParameterSpec::key) != list.end();
    };
    for (const SelectionMethod& method : selectionMethods()) {
        for (const ParameterSpec& spec : method.parameters) {
            if (!lists(specs, spec.key)) {
                specs.push_back(spec);
                specs.back().belongsToChoice = true;
                specs.back().usedWhen = [lists, key = spec.key](const Parameters& p) {
                    return heedsSelection(p) && lists(selectionMethodOf(p).parameters, key);
                };
            }
        }
    }
    return specs;
}

std::vector<ParameterSpec> breedingParameters(double mostChildren) {
    return {
        {.key = keys::sampling,
         .label = {QT_TRANSLATE_NOOP("Label", "Sampling")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Independent sampling draws each parent on its own. Universal sampling takes all with one spin of evenly spaced pointers, so that each gets close to its expected number of children.")},
         .type = ValueType::Choice,
         .defaultValue = QString("independent"),
         .choices = {{"independent", {QT_TRANSLATE_NOOP("Label", "Independent")}},
                     {"universal", {QT_TRANSLATE_NOOP("Label", "Universal")}}},
         .usedWhen = [](const Parameters& p) { return heedsSelection(p) && selectionMethodOf(p).hasWeights; }},
        {.key = keys::survival,
         .label = {QT_TRANSLATE_NOOP("Label", "Survival")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Who goes on. By default, top half keeps the better half, random parents and novelty nobody, random search the best, and every other selection an elite.")},
         .type = ValueType::Choice,
         .defaultValue = QString("method"),
         .choices = choicesOf(survivalSchemes(), {{"method", {QT_TRANSLATE_NOOP("Label", "By the selection")}}}),
         .usedWhen = isGenetic},
        {.key = keys::elite,
         .label = {QT_TRANSLATE_NOOP("Label", "Elite")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "How many of the best survive unchanged. If it is unset, two do, or none under novelty. At least one place is always left for a child.")},
         .type = ValueType::Integer,
         .maximum = 1000,
         .usedWhen =
             [](const Parameters& p) {
                 const QString& survival = p.choice(keys::survival);
                 return isGenetic(p) &&
                        (survival == u"elite" || (survival == u"method" && selectionMethodOf(p).survivors == nullptr));
             },
         .whenUnset = [](const Parameters& p) -> Value {
             return p.choice(keys::survival) == u"method" && selectionMethodOf(p).ignoresFitness ? 0 : usualElite;
         }},
        {.key = keys::children,
         .label = {QT_TRANSLATE_NOOP("Label", "Children")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "How many children each generation has. If it is unset, plus has as many as there are living, comma twice as many, and steady state one.")},
         .type = ValueType::Integer,
         .minimum = 1,
         .maximum = mostChildren,
         .usedWhen =
             [](const Parameters& p) {
                 const SurvivalScheme* scheme = survivalSchemeOf(p);
                 return isGenetic(p) && scheme != nullptr && scheme->readsChildren;
             },
         .belongsToChoice = true},
        {.key = keys::crossoverRate,
         .label = {QT_TRANSLATE_NOOP("Label", "Crossover rate")},
         .help = {QT_TRANSLATE_NOOP("Label", "The chance that a child has two parents.")},
         .maximum = 1,
         .increment = 0.1,
         .defaultValue = 1.0,
         .usedWhen =
             [](const Parameters& p) {
                 return usesCrossover(p) && hasParents(p) && (!p.declares(keys::crossover) || p.flag(keys::crossover));
             }},
    };
}

} // namespace

bool isGenetic(const Parameters& parameters) {
    return !parameters.declares(keys::algorithm) || parameters.choice(keys::algorithm) == u"genetic";
}

double crossoverRateOf(const Parameters& parameters) {
    return parameters.declares(keys::crossover) && !parameters.flag(keys::crossover)
               ? 0
               : parameters.real(keys::crossoverRate);
}

bool heedsSelection(const Parameters& parameters) {
    const SurvivalScheme* scheme = survivalSchemeOf(parameters);
    return isGenetic(parameters) && (scheme == nullptr || scheme->ownSelection == nullptr);
}

std::vector<ParameterSpec> geneticParameters(Label group, const QString& defaultSelection, double mostChildren) {
    std::vector<ParameterSpec> specs = selectionParameters(defaultSelection);
    std::ranges::move(breedingParameters(mostChildren), std::back_inserter(specs));
    for (ParameterSpec& spec : specs) {
        spec.group = group;
    }
    return specs;
}

void requireRunnable(const Parameters& parameters, std::size_t living, Scoring scoring) {
    const GeneticAlgorithm algorithm(parameters);
    const QString& selection = parameters.choice(keys::selection);
    const QString& survival = parameters.choice(keys::survival);
    if (scoring == Scoring::Together && algorithm.judgesChildren()) {
        throw InputError(
            Core::tr(
                "%1 survival needs the children's scores before it says who goes on, but in this world all are scored together, once they have taken their places")
                .arg(survival));
    }
    if (scoring == Scoring::Together && algorithm.needs().descriptor) {
        throw InputError(
            Core::tr(
                "%1 selection needs each individual's own behaviour, but in this world it depends on all the others")
                .arg(selection));
    }
    if (!heedsSelection(parameters) && !hasParents(parameters)) {
        throw InputError(Core::tr("%1 survival needs parents, and random_search has none").arg(survival));
    }
    if (heedsSelection(parameters) && parameters.choice(keys::sampling) == u"universal" &&
        !selectionMethodOf(parameters).hasWeights) {
        throw InputError(
            Core::tr(
                "universal sampling needs a weight for each individual, and %1 selection has none; set sampling to independent")
                .arg(selection));
    }
    // Where all are scored anew, a generation without children still counts.
    if (algorithm.childCount(living) == 0 && scoring == Scoring::OneByOne) {
        throw InputError(
            Core::tr(
                "%1 selection keeps a population of 1 as it is, so nothing would ever be scored; choose another survival, such as plus")
                .arg(selection));
    }
}

AlgorithmKind geneticKind() {
    return {.key = "genetic",
            .label = {QT_TRANSLATE_NOOP("Label", "Genetic algorithm")},
            .create = make<Algorithm, GeneticAlgorithm>,
            .check =
                [](const Parameters& parameters, const Bounds& /*bounds*/) {
                    requireRunnable(parameters, static_cast<std::size_t>(parameters.integer(keys::population)),
                                    Scoring::OneByOne);
                },
            .variation = Variation::MutationAndCrossover};
}

} // namespace lifebench::evolution
