#include "core/models/problems/problem_model.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/algorithms/genetic.h"
#include "core/evolution/algorithms/genetic_parameters.h"
#include "core/evolution/keys.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"
#include "core/models/problems/problem_declarations.h"
#include "core/models/problems/problem_parameters.h"
#include "core/models/problems/problem_simulation.h"
#include "core/models/problems/problem_state.h"
#include "core/models/problems/salesman.h"
#include "core/run/nudge.h"

namespace lifebench::problems {
namespace {

void requireRoom(const Parameters& parameters) {
    const Shape shape = shapeOf(parameters);
    const std::size_t living = evolution::firstGeneration(parameters);
    std::size_t children = living;
    bool needsCases = false;
    if (evolution::isGenetic(parameters)) {
        const evolution::GeneticAlgorithm algorithm(parameters);
        children = algorithm.childCount(living);
        needsCases = algorithm.needs().cases;
    }
    const std::size_t genes = (living + children) * shape.length;
    // A number, or a partial score, takes 64 times the room of a bit.
    const std::size_t most = !shape.isBits() || needsCases ? 50'000'000 : 3'000'000'000;
    if (genes > most) {
        throw InputError(
            Core::tr(
                "the living and their children would have %1 genes, which is over the limit of %2; lower population, children or length")
                .arg(genes)
                .arg(most));
    }
}

class ProblemModel final : public Model {
public:
    ProblemModel() : Model(declarations()) {}

    [[nodiscard]] std::unique_ptr<Simulation> start(const Parameters& parameters, Seed seed) const override {
        return std::make_unique<ProblemSimulation>(parameters, seed);
    }

    [[nodiscard]] std::unique_ptr<Simulation> restore(const Parameters& parameters, Seed seed,
                                                      const QByteArray& state) const override {
        return std::make_unique<ProblemSimulation>(parameters, seed, &state);
    }

    [[nodiscard]] QStringList optionalColumns(const Parameters& parameters) const override {
        return shapeOf(parameters).geneNames();
    }

    [[nodiscard]] Replacement replacement(const DataTable& population, const Parameters& parameters) const override {
        const Change count{evolution::keys::population, static_cast<double>(population.rowCount())};
        info().parameters.at(count.key).check(count.value);
        return {evolution::usesPopulation(parameters) ? Changes{count} : Changes(),
                ProblemSimulation::replacementEvent(packGenomesOf(population, shapeOf(parameters)))};
    }

    [[nodiscard]] Value effectiveValue(const Parameters& parameters, const QString& key) const override {
        if (key == QString(keys::cities)) {
            return citiesOf(parameters);
        }
        const Key<double> forAll = key == QString(keys::geneLows) ? keys::low : keys::high;
        if (info().parameters.at(forAll).tableKey == key && !parameters.has(key)) {
            return NumberList(static_cast<std::size_t>(parameters.integer(keys::length)), parameters.real(forAll));
        }
        return parameters.value(key);
    }

    [[nodiscard]] QString describe(const Event& event) const override {
        if (event.action == Event::nudgeAction) {
            return nudgeText();
        }
        return event.action == ProblemSimulation::replacementEvent({}).action ? Core::tr("The population was replaced")
                                                                              : event.action;
    }

protected:
    void reconcile(Parameters& parameters, const QStringList& given, Seed /*seed*/) const override {
        reconcileProblem(parameters, given);
        problemKindOf(parameters).create(parameters); // It refuses what does not suit it.
        evolution::requireSuitedAlgorithm(parameters, shapeOf(parameters).bounds(), objectivesOf(parameters).count());
        requireRoom(parameters);
        if (shapeOf(parameters).kind == GeneKind::Permutation &&
            parameters.choice(evolution::keys::selection) == u"novelty" && evolution::heedsSelection(parameters)) {
            throw InputError(Core::tr(
                "novelty selection measures distances between genes, and those of a permutation are only names"));
        }
        if (hasOnlyZeroWeights(parameters) && !parameters.flag(keys::allowZeroWeights)) {
            throw InputError(
                Core::tr(
                    "proportional selection needs a fitness above 0, and %1 has none, so it would not select at all; "
                    "choose roulette, which goes by the fitness above the worst")
                    .arg(parameters.choice(keys::problem)));
        }
    }
};

} // namespace

const Model& model() {
    static const ProblemModel instance;
    return instance;
}

} // namespace lifebench::problems
