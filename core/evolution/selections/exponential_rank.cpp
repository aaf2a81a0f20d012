#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"
#include "core/evolution/weights.h"

namespace lifebench::evolution {
namespace {

class ExponentialRank final : public Selection {
public:
    explicit ExponentialRank(const Parameters& parameters) : m_base(parameters.real(keys::rankBase)) {}

    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        // Smaller numbers change no sum, and subnormal ones are slow.
        constexpr double negligible = 1e-200;
        std::vector<double> weights;
        double weight = 1;
        while (weights.size() < pool.size() && weight > negligible) {
            weights.push_back(weight);
            weight *= m_base;
        }
        weights.resize(pool.size());
        return sharedAmongEquals(std::move(weights), pool.fitness);
    }

private:
    double m_base;
};

} // namespace

SelectionMethod exponentialRankMethod() {
    return {.key = "exponential_rank",
            .label = {QT_TRANSLATE_NOOP("Label", "Exponential rank")},
            .summary = {QT_TRANSLATE_NOOP("Label", "Each rank has a fixed share of the chance of the rank above it.")},
            .create = make<Selection, ExponentialRank>,
            .parameters = {
                {.key = keys::rankBase,
                 .label = {QT_TRANSLATE_NOOP("Label", "Rank base")},
                 .help = {QT_TRANSLATE_NOOP(
                     "Label", "Under exponential rank, the chance of each rank as a share of the one above it.")},
                 .minimum = 0.01,
                 .maximum = 1,
                 .increment = 0.01,
                 .defaultValue = 0.95,
                 .tuning = tunedOver(0.5, 0.99)}}};
}

} // namespace lifebench::evolution
