#include "core/evolution/algorithms/algorithms.h"

#include "core/evolution/algorithms/genetic_parameters.h"
#include "core/evolution/keys.h"
#include "core/parameters/foreign_name.h"
#include "core/support/error.h"

namespace lifebench::evolution {
namespace {

const std::vector<AlgorithmKind>& algorithmKinds() {
    static const std::vector<AlgorithmKind> kinds{
        geneticKind(), hillClimberKind(), cmaEsKind(), differentialEvolutionKind(), nsga2Kind(),
    };
    return kinds;
}

} // namespace

const AlgorithmKind& algorithmKindOf(const Parameters& parameters) {
    if (isGenetic(parameters)) {
        return algorithmKinds().front();
    }
    const auto kind = std::ranges::find(algorithmKinds(), parameters.choice(keys::algorithm), &AlgorithmKind::key);
    return kind != algorithmKinds().end() ? *kind : foreignAlgorithmKind();
}

std::vector<ParameterSpec> algorithmParameters(Label group, const QString& defaultSelection, double mostChildren) {
    std::vector<ParameterSpec> specs{
        {.key = keys::algorithm,
         .label = {QT_TRANSLATE_NOOP("Label", "Algorithm")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "The method of evolution. A genetic algorithm is a selection with a survival.")},
         .group = group,
         .type = ValueType::Choice,
         .defaultValue = algorithmKinds().front().key,
         .effect = Effect::Restart}};
    std::ranges::move(geneticParameters(group, defaultSelection, mostChildren), std::back_inserter(specs));
    for (const AlgorithmKind& kind : algorithmKinds()) {
        specs.front().choices.push_back({kind.key, kind.label});
        for (ParameterSpec spec : kind.parameters) {
            spec.group = group;
            spec.belongsToChoice = true;
            spec.usedWhen = [key = kind.key, own = spec.usedWhen](const Parameters& p) {
                return p.choice(keys::algorithm) == key && (!own || own(p));
            };
            specs.push_back(std::move(spec));
        }
    }
    for (ParameterSpec spec : foreignAlgorithmKind().parameters) {
        spec.group = group;
        spec.belongsToChoice = true;
        spec.usedWhen = [](const Parameters& p) { return isForeign(p.choice(keys::algorithm)); };
        specs.push_back(std::move(spec));
    }
    return specs;
}

void requireSuitedAlgorithm(const Parameters& parameters, const Bounds& bounds, std::size_t objectives) {
    const AlgorithmKind& kind = algorithmKindOf(parameters);
    if (kind.needsReals && !bounds.areReal()) {
        throw InputError(
            Core::tr(
                "%1 needs a genome that is a list of real numbers, and this one is not; choose genetic or hill_climber")
                .arg(kind.key));
    }
    if (kind.needsObjectives && objectives < 2) {
        throw InputError(
            Core::tr(
                "%1 needs two or three objectives, and this world has one goal; set objectives, or choose another algorithm")
                .arg(kind.key));
    }
    if (kind.check != nullptr) {
        kind.check(parameters, bounds);
    }
}

bool usesPopulation(const Parameters& parameters) {
    return algorithmKindOf(parameters).hasPopulation;
}

bool usesMutation(const Parameters& parameters) {
    return algorithmKindOf(parameters).variation != Variation::None;
}

bool usesCrossover(const Parameters& parameters) {
    return algorithmKindOf(parameters).variation == Variation::MutationAndCrossover;
}

std::size_t firstGeneration(const Parameters& parameters) {
    return usesPopulation(parameters) ? static_cast<std::size_t>(parameters.integer(keys::population)) : 1;
}

std::int64_t populationWithin(const Parameters& parameters, std::int64_t budget) {
    const auto first = static_cast<std::int64_t>(firstGeneration(parameters));
    if (budget < first) {
        throw InputError(
            Core::tr("a budget of %1 evaluations does not cover the first generation of %2").arg(budget).arg(first));
    }
    return first;
}

} // namespace lifebench::evolution
