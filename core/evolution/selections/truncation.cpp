#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"
#include "core/evolution/weights.h"

namespace lifebench::evolution {
namespace {

class Truncation final : public Selection {
public:
    explicit Truncation(const Parameters& parameters) : m_share(parameters.real(keys::truncation)) {}

    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        const double chosen = std::max(1.0, std::round(m_share * static_cast<double>(pool.size())));
        std::vector<double> weights(static_cast<std::size_t>(chosen), 1);
        weights.resize(pool.size());
        return sharedAmongEquals(std::move(weights), pool.fitness);
    }

private:
    double m_share;
};

} // namespace

SelectionMethod truncationMethod() {
    return {
        .key = keys::truncation,
        .label = {QT_TRANSLATE_NOOP("Label", "Truncation")},
        .summary = {QT_TRANSLATE_NOOP("Label", "Parents are drawn evenly from the best share.")},
        .create = make<Selection, Truncation>,
        .parameters = {
            {.key = keys::truncation,
             .label = {QT_TRANSLATE_NOOP("Label", "Share of parents")},
             .help = {QT_TRANSLATE_NOOP(
                 "Label",
                 "Under truncation, the share of the best from which parents are drawn. It is at least one individual.")},
             .minimum = 0.00001,
             .maximum = 1,
             .increment = 0.05,
             .defaultValue = 0.5,
             .tuning = tunedOver(0.03, 0.8, Spacing::Logarithmic)}}};
}

} // namespace lifebench::evolution
