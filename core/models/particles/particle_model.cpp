#include "core/models/particles/particle_model.h"

#include "core/models/particles/declarations.h"
#include "core/models/particles/particle_simulation.h"
#include "core/models/particles/recent_metrics.h"
#include "core/models/particles/species_tables.h"

namespace lifebench::particles {
namespace {

class ParticleModel final : public Model {
public:
    ParticleModel() : Model(declarations()) {}

    [[nodiscard]] std::unique_ptr<Simulation> start(const Parameters& parameters, Seed seed) const override {
        return ParticleSimulation::start(parameters, seed);
    }

    [[nodiscard]] std::unique_ptr<Simulation> restore(const Parameters& parameters, Seed seed,
                                                      const QByteArray& state) const override {
        return ParticleSimulation::restore(parameters, seed, state);
    }

    [[nodiscard]] Replacement replacement(const DataTable& population, const Parameters& parameters) const override {
        return {.changes = {{"count", static_cast<double>(population.rowCount())}, {"species_counts", {}}},
                .event = ParticleSimulation::replacementEvent(population, parameters)};
    }

    [[nodiscard]] QStringList optionalColumns(const Parameters& parameters) const override {
        return isBox(parameters) ? boxColumns() : QStringList();
    }

    [[nodiscard]] Value effectiveValue(const Parameters& parameters, const QString& key) const override {
        return parameters.has(key) ? parameters.value(key) : impliedValue(parameters, key);
    }

    [[nodiscard]] QJsonObject findings(const DataTable& history, const Parameters& parameters) const override {
        DataTable samples = history; // Its last row is the present, and a regime needs evenly spaced ones.
        samples.cells.resize(samples.cells.size() - samples.width());
        const Regime regime = regimeOf(RecentMetrics(samples), parameters);
        QJsonObject found{{"regime", regime.key().isEmpty() ? QJsonValue() : QJsonValue(regime.key())}};
        if (regime.kind == Regime::Kind::Periodic) {
            found["period"] = regime.period > 0 ? QJsonValue(regime.period) : QJsonValue();
        }
        return found;
    }

    [[nodiscard]] QString describe(const Event& event) const override { return ParticleSimulation::describe(event); }

protected:
    void reconcile(Parameters& parameters, const QStringList& given, Seed seed) const override {
        fitSpeciesTables(parameters, given, seed);
    }
};

} // namespace

const Model& model() {
    static const ParticleModel instance;
    return instance;
}

} // namespace lifebench::particles
