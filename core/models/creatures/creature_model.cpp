#include "core/models/creatures/creature_model.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/models/creatures/creature_declarations.h"
#include "core/models/creatures/creature_simulation.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/trial/goal.h"
#include "core/models/creatures/trial/keys.h"
#include "core/run/nudge.h"
#include "core/support/error.h"

namespace lifebench::creatures {
namespace {

Replacement fromGenomes(const QJsonArray& genomes) {
    const std::size_t count = std::max<std::size_t>(genomesFromJson(genomes).size(), 2);
    return {{{"population", static_cast<double>(count)}}, CreatureSimulation::replacementEvent(genomes)};
}

ModelInfo evolvingDeclarations() {
    ModelInfo info = declarations();
    info.evolution = {.firstEvaluations = evolution::populationWithin, .fromGenomes = fromGenomes};
    return info;
}

class CreatureModel final : public Model {
public:
    CreatureModel() : Model(evolvingDeclarations()) {}

    [[nodiscard]] std::unique_ptr<Simulation> start(const Parameters& parameters, Seed seed) const override {
        return std::make_unique<CreatureSimulation>(parameters, seed);
    }

    [[nodiscard]] std::unique_ptr<Simulation> restore(const Parameters& parameters, Seed seed,
                                                      const QByteArray& state) const override {
        return std::make_unique<CreatureSimulation>(parameters, seed, &state);
    }

    [[nodiscard]] Replacement replacement(const DataTable& /*population*/,
                                          const Parameters& /*parameters*/) const override {
        throw InputError(Core::tr(
            "a table cannot hold bodies; give a genome file, which --state-out writes under a name that ends in .json"));
    }

    [[nodiscard]] Value effectiveValue(const Parameters& parameters, const QString& key) const override {
        if (key != u"terrain") {
            return parameters.value(key);
        }
        const Ground ground(parameters);
        return tableOf(ground.terrain() != nullptr ? ground.terrain()->points() : std::vector<Point>(1));
    }

    [[nodiscard]] QString describe(const Event& event) const override {
        if (event.action == Event::nudgeAction) {
            return nudgeText();
        }
        const auto count = static_cast<int>(event.values["genomes"].toArray().size());
        return event.action == CreatureSimulation::injectionEvent({}).action
                   ? Core::tr("Bodies injected: %L1").arg(count)
                   : Core::tr("A new population of %L1 was founded").arg(count);
    }

protected:
    void reconcile(Parameters& parameters, const QStringList& /*given*/, Seed /*seed*/) const override {
        std::ignore = Conditions::from(parameters);
        std::ignore = Goal(parameters.text(keys::fitness));
        evolution::requireSuitedAlgorithm(parameters, {}, objectivesOf(parameters).count());
    }
};

} // namespace

const Model& model() {
    static const CreatureModel instance;
    return instance;
}

} // namespace lifebench::creatures
