#include "core/floys/floy_model.h"

#include "core/floys/flock_state.h"
#include "core/floys/floy_declarations.h"
#include "core/floys/floy_simulation.h"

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
        const std::size_t count = parameters.flag("evolving") ? flock.heredity.size() : flock.floys.size();
        return {{{"count", static_cast<double>(count)}}, FloySimulation::replacementEvent(flock)};
    }

    [[nodiscard]] std::int64_t firstEvaluations(const Parameters& parameters, std::int64_t budget) const override {
        if (!parameters.flag("evolving")) {
            return Model::firstEvaluations(parameters, budget);
        }
        if (budget % parameters.integer("count") != 0) {
            throw InputError(
                Core::tr("a flock is scored all at once, so the budget must be a multiple of its %1 locals")
                    .arg(parameters.integer("count")));
        }
        return parameters.integer("count");
    }
};

} // namespace

const Model& model() {
    static const FloyModel instance;
    return instance;
}

} // namespace lifebench::floys
