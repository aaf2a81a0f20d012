#include "core/models/problems/problem_parameters.h"

#include "core/evolution/algorithms/genetic_parameters.h"
#include "core/evolution/keys.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"

namespace lifebench::problems {
namespace {

constexpr double farthestGene = 1e9;

bool hasOwnCities(const Parameters& parameters) {
    return parameters.has(keys::cities) && problemKindOf(parameters).reads.contains(keys::cities);
}

bool hasRanges(const Parameters& parameters) {
    return parameters.choice(keys::genes) == u"real" || parameters.choice(keys::genes) == u"integer";
}

bool hasOneObjective(const Parameters& parameters) {
    return aimOf(parameters).objectives == 1;
}

std::vector<ParameterSpec> instanceParameters() {
    return {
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
         .defaultValue = 1.0,
         .usedWhen = std::not_fn(hasOwnCities)},
        {.key = keys::cities,
         .label = {QT_TRANSLATE_NOOP("Label", "Cities")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "The x and y of each city. If it is unset, they are drawn from the instance.")},
         .type = ValueType::RealTable,
         .minimum = -farthestGene,
         .maximum = farthestGene},
        {.key = keys::roundLegs,
         .label = {QT_TRANSLATE_NOOP("Label", "Round each leg")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "Rounds the distance between two cities to a whole number, as TSPLIB does.")},
         .type = ValueType::Boolean,
         .defaultValue = false},
    };
}

std::vector<ParameterSpec> typedParameters() {
    return {
        {.key = keys::fitness,
         .label = {QT_TRANSLATE_NOOP("Label", "Formula")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "The score, from the genes x1, x2 and so on. Higher is better unless it is minimised, and a result that is not a finite number is unfit.")},
         .type = ValueType::Text,
         .defaultValue = QString("sin(x1) * sin(x2) + x1 / 10"),
         .usedWhen = hasOneObjective},
        {.key = keys::minimize,
         .label = {QT_TRANSLATE_NOOP("Label", "Minimise")},
         .help = {QT_TRANSLATE_NOOP("Label", "Makes the score a cost, so that lower is better.")},
         .type = ValueType::Boolean,
         .defaultValue = false},
        {.key = keys::optimum,
         .label = {QT_TRANSLATE_NOOP("Label", "Optimum")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "The best score or cost that there is, if you know it. The error is measured from it.")},
         .minimum = -1e300,
         .maximum = 1e300,
         .usedWhen = hasOneObjective},
        {.key = keys::genes,
         .label = {QT_TRANSLATE_NOOP("Label", "Kind of genes")},
         .help = {QT_TRANSLATE_NOOP("Label", "What a gene can be. A permutation has each whole number from 0 once.")},
         .type = ValueType::Choice,
         .defaultValue = QString("real"),
         .choices = {{"real", {QT_TRANSLATE_NOOP("Label", "Real numbers")}},
                     {"integer", {QT_TRANSLATE_NOOP("Label", "Whole numbers")}},
                     {"bits", {QT_TRANSLATE_NOOP("Label", "Bits")}},
                     {"permutation", {QT_TRANSLATE_NOOP("Label", "A permutation")}}}},
        {.key = keys::low,
         .label = {QT_TRANSLATE_NOOP("Label", "Lowest gene")},
         .help = {QT_TRANSLATE_NOOP("Label", "The least value that a gene of a formula can have.")},
         .minimum = -farthestGene,
         .maximum = farthestGene,
         .defaultValue = -5.12,
         .tableKey = keys::geneLows,
         .usedWhen = [](const Parameters& p) { return hasRanges(p) && !p.has(keys::geneLows); }},
        {.key = keys::high,
         .label = {QT_TRANSLATE_NOOP("Label", "Highest gene")},
         .help = {QT_TRANSLATE_NOOP("Label", "The greatest value that a gene of a formula can have.")},
         .minimum = -farthestGene,
         .maximum = farthestGene,
         .defaultValue = 5.12,
         .tableKey = keys::geneHighs,
         .usedWhen = [](const Parameters& p) { return hasRanges(p) && !p.has(keys::geneHighs); }},
        {.key = keys::geneLows,
         .label = {QT_TRANSLATE_NOOP("Label", "Lowest of each")},
         .help = {QT_TRANSLATE_NOOP("Label", "A least value for each gene, in place of one for all.")},
         .type = ValueType::RealList,
         .minimum = -farthestGene,
         .maximum = farthestGene,
         .usedWhen = hasRanges},
        {.key = keys::geneHighs,
         .label = {QT_TRANSLATE_NOOP("Label", "Highest of each")},
         .help = {QT_TRANSLATE_NOOP("Label", "A greatest value for each gene, in place of one for all.")},
         .type = ValueType::RealList,
         .minimum = -farthestGene,
         .maximum = farthestGene,
         .usedWhen = hasRanges},
        {.key = keys::cases,
         .label = {QT_TRANSLATE_NOOP("Label", "Partial scores")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "What lexicase takes as the cases of a formula: each term of its sum, or only the whole.")},
         .type = ValueType::Choice,
         .defaultValue = QString("terms"),
         .choices = {{"terms", {QT_TRANSLATE_NOOP("Label", "Each term")}},
                     {"whole", {QT_TRANSLATE_NOOP("Label", "The whole")}}},
         .usedWhen =
             [](const Parameters& p) {
                 return evolution::heedsSelection(p) && p.choice(evolution::keys::selection) == u"lexicase";
             }},
    };
}

/// A list that was given sets the length, and a length that was given cuts or extends the lists.
void reconcileBounds(Parameters& parameters, const QStringList& given) {
    const std::array ends{std::pair(keys::low, keys::geneLows), std::pair(keys::high, keys::geneHighs)};
    for (const auto& [forAll, forEach] : ends) {
        if (given.contains(forAll) && !given.contains(forEach)) {
            parameters.set(forEach, {});
        } else if (given.contains(forEach) && parameters.has(forEach) && !given.contains(keys::length)) {
            const auto count = static_cast<double>(parameters.list(forEach).size());
            parameters.set(keys::length, std::clamp<double>(count, 1, maxLength));
        }
    }
    for (const auto& [forAll, forEach] : ends) {
        if (parameters.has(forEach) && !given.contains(forEach)) {
            NumberList list = parameters.list(forEach);
            list.resize(static_cast<std::size_t>(parameters.integer(keys::length)), parameters.real(forAll));
            parameters.set(forEach, list);
        }
    }
}

void reconcileCities(Parameters& parameters, const QStringList& given) {
    // The shortest tour of other cities is not known.
    const bool areOthers =
        given.contains(keys::cities) ||
        (!parameters.has(keys::cities) && (given.contains(keys::instance) || given.contains(keys::length)));
    if (areOthers && !given.contains(keys::optimum)) {
        parameters.set(keys::optimum, {});
    }
    if (!parameters.has(keys::cities)) {
        return;
    }
    const int count = parameters.table(keys::cities).rows();
    if (count > maxLength) {
        throw InputError(Core::tr("there are %1 cities, but the limit is %2").arg(count).arg(maxLength));
    }
    if (given.contains(keys::length) && !given.contains(keys::cities) && parameters.integer(keys::length) != count) {
        throw InputError(
            Core::tr("length is %1, but %2 cities are given").arg(parameters.integer(keys::length)).arg(count));
    }
    parameters.set(keys::length, static_cast<double>(count));
}

} // namespace

std::vector<ParameterSpec> problemParameters() {
    std::vector<Choice> kinds;
    std::vector<ParameterSpec> specs = instanceParameters();
    std::ranges::move(typedParameters(), std::back_inserter(specs));
    std::ranges::move(
        evolution::objectiveParameters(
            {},
            {QT_TRANSLATE_NOOP(
                "Label",
                "Two or three formulas in place of the one, such as x1, 1 - x1^2 - x2^2. All are maximised, unless Minimise is on.")},
            {QT_TRANSLATE_NOOP(
                "Label", "For each objective, the worst score or cost that still counts towards the hypervolume.")}),
        std::back_inserter(specs));
    for (const ProblemKind& kind : problemKinds()) {
        kinds.push_back({kind.key, kind.label});
        specs.insert(specs.end(), kind.parameters.begin(), kind.parameters.end());
    }
    for (ParameterSpec& spec : specs) {
        spec.usedWhen = [key = spec.key, own = spec.usedWhen](const Parameters& p) {
            return problemKindOf(p).reads.contains(key) && (!own || own(p));
        };
    }
    specs.insert(
        specs.begin(),
        {
            {.key = keys::problem,
             .label = {QT_TRANSLATE_NOOP("Label", "Problem")},
             .help = {QT_TRANSLATE_NOOP("Label", "What the fitness of a genome is.")},
             .type = ValueType::Choice,
             .defaultValue = QString("onemax"),
             .choices = kinds,
             .leads = true},
            {.key = keys::length,
             .label = {QT_TRANSLATE_NOOP("Label", "Genes")},
             .help = {QT_TRANSLATE_NOOP("Label", "How many bits or numbers a genome has.")},
             .type = ValueType::Integer,
             .minimum = 1,
             .maximum = maxLength,
             .increment = 10,
             .defaultValue = 100.0,
             .usedWhen = [](const Parameters& p) { return !problemKindOf(p).hasFixedLength && !hasOwnCities(p); },
             .leads = true},
        });
    specs.push_back({.key = keys::precision,
                     .label = {QT_TRANSLATE_NOOP("Label", "Precision")},
                     .help = {QT_TRANSLATE_NOOP("Label", "The greatest error that counts as solved.")},
                     .maximum = 1e9,
                     .increment = 0.01,
                     .defaultValue = 0.01,
                     .usedWhen = [](const Parameters& p) { return aimOf(p).hasError; }});
    for (ParameterSpec& spec : specs) {
        spec.belongsToChoice = spec.usedWhen != nullptr;
        // The cities are edited on the map, and the tours go on while they move. Their count is `length`.
        if (spec.key != QString(keys::cities)) {
            spec.group = {QT_TRANSLATE_NOOP("Label", "Problem")};
            spec.effect = Effect::Restart;
        }
    }
    return specs;
}

void reconcileProblem(Parameters& parameters, const QStringList& given) {
    const QStringList& reads = problemKindOf(parameters).reads;
    // The objectives and the reference point of one problem mean nothing for another.
    if (given.contains(keys::problem) && !reads.contains(evolution::keys::objectives) &&
        !given.contains(evolution::keys::objectives) && parameters.has(evolution::keys::objectives)) {
        parameters.set(evolution::keys::objectives, {});
        parameters.set(evolution::keys::reference, given.contains(evolution::keys::reference)
                                                       ? parameters.value(evolution::keys::reference)
                                                       : Value());
    }
    if (reads.contains(keys::geneLows)) {
        reconcileBounds(parameters, given);
    }
    if (reads.contains(keys::cities)) {
        reconcileCities(parameters, given);
    }
}

} // namespace lifebench::problems
