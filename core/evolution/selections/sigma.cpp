#include "core/evolution/selections/selections.h"
#include "core/evolution/weights.h"

namespace lifebench::evolution {
namespace {

class SigmaScaling final : public Selection {
public:
    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        return weightsByFitness(pool, [](const Standing& own) {
            return std::max(0.0, 1 + (own.fitness - own.moments.mean) / (2 * own.moments.deviation));
        });
    }
};

} // namespace

SelectionMethod sigmaScalingMethod() {
    return {.key = "sigma",
            .label = {QT_TRANSLATE_NOOP("Label", "Sigma scaling")},
            .summary = {QT_TRANSLATE_NOOP("Label", "The weight is 1 + (f - mean) / (2 sd), and never below 0.")},
            .create = make<Selection, SigmaScaling>};
}

} // namespace lifebench::evolution
