#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"
#include "core/evolution/weights.h"

namespace lifebench::evolution {
namespace {

class LinearRank final : public Selection {
public:
    explicit LinearRank(const Parameters& parameters) : m_pressure(parameters.realIfSet(keys::rankPressure)) {}

    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        const auto living = static_cast<double>(pool.size());
        std::vector<double> weights(pool.size());
        for (double place = 0; double& weight : weights) {
            weight =
                m_pressure ? *m_pressure - 2 * (*m_pressure - 1) * (place / std::max(living - 1, 1.0)) : living - place;
            ++place;
        }
        return m_pressure ? sharedAmongEquals(std::move(weights), pool.fitness) : weights;
    }

private:
    std::optional<double> m_pressure;
};

} // namespace

SelectionMethod linearRankMethod() {
    return {
        .key = "rank",
        .label = {QT_TRANSLATE_NOOP("Label", "Rank")},
        .summary = {QT_TRANSLATE_NOOP(
            "Label", "The chance of being a parent falls in a straight line from the best to the worst.")},
        .create = make<Selection, LinearRank>,
        .parameters = {
            {.key = keys::rankPressure,
             .label = {QT_TRANSLATE_NOOP("Label", "Rank pressure")},
             .help = {QT_TRANSLATE_NOOP(
                 "Label",
                 "How many times the average chance the best has. If it is unset, the weights run from N for the best down to 1.")},
             .minimum = 1,
             .maximum = 2,
             .increment = 0.1,
             .tuning = tunedOver(1.2, 2)}}};
}

} // namespace lifebench::evolution
