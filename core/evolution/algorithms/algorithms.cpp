#include "core/evolution/algorithms/algorithms.h"

#include "core/evolution/algorithms/genetic_parameters.h"
#include "core/evolution/keys.h"
#include "core/support/error.h"

namespace lifebench::evolution {
namespace {

const std::vector<AlgorithmKind>& algorithmKinds() {
    static const std::vector<AlgorithmKind> kinds{geneticKind()};
    return kinds;
}

} // namespace

const AlgorithmKind& algorithmKindOf(const Parameters& parameters) {
    return *std::ranges::find(algorithmKinds(), parameters.choice(keys::algorithm), &AlgorithmKind::key);
}

std::vector<ParameterSpec> algorithmParameters(Label group, const QString& defaultSelection, double mostChildren) {
    std::vector<ParameterSpec> specs{
        {.key = keys::algorithm,
         .label = {QT_TRANSLATE_NOOP("Label", "Algorithm")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "The method of evolution. A genetic algorithm is a selection with a survival.")},
         .group = algorithmKinds().size() > 1 ? group : Label(),
         .type = ValueType::Choice,
         .defaultValue = algorithmKinds().front().key,
         .effect = Effect::Restart}};
    for (const AlgorithmKind& kind : algorithmKinds()) {
        specs.front().choices.push_back({kind.key, kind.label});
        for (ParameterSpec spec : kind.key == geneticKind().key
                                      ? geneticParameters(group, defaultSelection, mostChildren)
                                      : kind.parameters) {
            spec.group = group;
            spec.usedWhen = [key = kind.key, own = spec.usedWhen](const Parameters& p) {
                return p.choice(keys::algorithm) == key && (!own || own(p));
            };
            specs.push_back(std::move(spec));
        }
    }
    return specs;
}

std::int64_t populationWithin(const Parameters& parameters, std::int64_t budget) {
    if (budget < parameters.integer(keys::population)) {
        throw InputError(Core::tr("a budget of %1 evaluations does not cover the first generation of %2")
                             .arg(budget)
                             .arg(parameters.integer(keys::population)));
    }
    return parameters.integer(keys::population);
}

} // namespace lifebench::evolution
