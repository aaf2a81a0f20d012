#include "core/models/particles/particle_model.h"

#include "core/models/particles/declarations.h"
#include "core/models/particles/particle_simulation.h"
#include "core/models/particles/population.h"
#include "core/models/particles/recent_metrics.h"
#include "core/models/particles/species_tables.h"

namespace lifebench::particles {
namespace {

class ParticleModel final : public Model {
public:
    ParticleModel() : Model(declarations()) {}

    [[nodiscard]] std::unique_ptr<Simulation> start(const Parameters& parameters, Seed seed) const override {
        return std::make_unique<ParticleSimulation>(parameters, seed);
    }

    [[nodiscard]] std::unique_ptr<Simulation> restore(const Parameters& parameters, Seed seed,
                                                      const QByteArray& state) const override {
        return std::make_unique<ParticleSimulation>(parameters, seed, state);
    }

    [[nodiscard]] Replacement replacement(const DataTable& population, const Parameters& parameters) const override {
        const std::vector<Particle> particles = populationFromTable(population, Settings(parameters));
        return {.changes = {{"count", static_cast<double>(particles.size())}, {"species_counts", {}}},
                .event = ParticleSimulation::replacementEvent(particles)};
    }

    [[nodiscard]] Value effectiveValue(const Parameters& parameters, const QString& key) const override {
        return parameters.has(key) ? parameters.value(key) : impliedValue(parameters, key);
    }

    [[nodiscard]] QJsonObject findings(const DataTable& history, const Parameters& parameters) const override {
        const Regime regime = regimeOf(RecentMetrics(history), parameters);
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
