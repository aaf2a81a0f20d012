#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"
#include "core/evolution/weights.h"

namespace lifebench::evolution {
namespace {

class Boltzmann final : public Selection {
public:
    explicit Boltzmann(const Parameters& parameters) : m_temperature(parameters.real(keys::temperature)) {}

    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        return weightsByFitness(pool, [this](const Standing& own) {
            return portable::exp((own.fitness - own.best) / (m_temperature * own.moments.deviation));
        });
    }

private:
    double m_temperature;
};

} // namespace

SelectionMethod boltzmannMethod() {
    return {
        .key = "boltzmann",
        .label = {QT_TRANSLATE_NOOP("Label", "Boltzmann")},
        .summary = {QT_TRANSLATE_NOOP("Label", "The weight is exp((f - best) / (T sd)), where T is the temperature.")},
        .create = make<Selection, Boltzmann>,
        .parameters = {
            {.key = keys::temperature,
             .label = {QT_TRANSLATE_NOOP("Label", "Temperature")},
             .help = {QT_TRANSLATE_NOOP(
                 "Label",
                 "Under Boltzmann selection, a lower temperature favours the best more. It counts in standard deviations of the fitness.")},
             .minimum = 0.001,
             .maximum = 1000,
             .increment = 0.1,
             .defaultValue = 1.0,
             .tuning = tunedOver(0.05, 4, Spacing::Logarithmic)}}};
}

} // namespace lifebench::evolution
