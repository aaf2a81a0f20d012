#include "core/models/floys/floy_model.h"

#include "core/evolution/algorithms/genetic_parameters.h"
#include "core/models/floys/flock_state.h"
#include "core/models/floys/floy_declarations.h"
#include "core/models/floys/floy_simulation.h"
#include "core/models/floys/keys.h"
#include "core/run/nudge.h"

#include <QMap>

namespace lifebench::floys {
namespace {

class FloyModel final : public Model {
public:
    FloyModel() : Model(declarations()) {}

    [[nodiscard]] std::unique_ptr<Simulation> start(const Parameters& parameters, Seed seed) const override {
        return std::make_unique<FloySimulation>(parameters, seed);
    }

    [[nodiscard]] std::unique_ptr<Simulation> restore(const Parameters& parameters, Seed seed,
                                                      const QByteArray& state) const override {
        return std::make_unique<FloySimulation>(parameters, seed, state);
    }

    [[nodiscard]] QStringList optionalColumns(const Parameters& parameters) const override {
        return optionalFlockColumns(FlockSettings(parameters));
    }

    [[nodiscard]] Replacement replacement(const DataTable& population, const Parameters& parameters) const override {
        const Flock flock = flockFromTable(population, FlockSettings(parameters));
        const std::size_t count = parameters.flag(keys::evolving) ? flock.heredity.size() : flock.floys.size();
        return {{{"count", static_cast<double>(count)}}, FloySimulation::replacementEvent(flock)};
    }

    [[nodiscard]] QString describe(const Event& event) const override {
        const auto gene = static_cast<std::size_t>(event.values["gene"].toInt(-1));
        if (event.action == u"gene" && gene < geneCount) {
            return Core::tr("Gene \"%1\" of Floy %2 set to %L3")
                .arg(geneSpecs[gene].label.text())
                .arg(event.values["id"].toInt())
                .arg(geneSpecs[gene].valueAt(event.values["level"].toInt()));
        }
        return QMap<QString, QString>{{"stranger", Core::tr("A stranger entered")},
                                      {"breed", Core::tr("A generation was bred early")},
                                      {"scramble", Core::tr("The genes were scrambled")},
                                      {Event::nudge().action, nudgeText()},
                                      {"population", Core::tr("The flock was replaced")}}
            .value(event.action, event.action);
    }

    [[nodiscard]] std::vector<ModelButton> buttons(const Parameters& parameters) const override {
        if (parameters.flag(keys::evolving)) {
            return {{Core::tr("Breed"), FloySimulation::breedEvent()},
                    {Core::tr("Scramble"), FloySimulation::scrambleEvent()}};
        }
        return {{Core::tr("Strangers"), FloySimulation::strangerEvent()}};
    }

protected:
    void reconcile(Parameters& parameters, const QStringList& /*given*/, Seed /*seed*/) const override {
        if (parameters.flag(keys::evolving)) {
            evolution::requireRunnable(parameters, static_cast<std::size_t>(parameters.integer(keys::count)),
                                       evolution::Scoring::Together);
        }
    }
};

} // namespace

const Model& model() {
    static const FloyModel instance;
    return instance;
}

} // namespace lifebench::floys
