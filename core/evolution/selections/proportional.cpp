#include "core/evolution/selections/selections.h"
#include "core/evolution/weights.h"

namespace lifebench::evolution {
namespace {

class Proportional final : public Selection {
public:
    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        return weightsByFitness(pool, [](const Standing& own) { return std::max(own.fitness, 0.0); });
    }
};

} // namespace

SelectionMethod proportionalMethod() {
    return {
        .key = "proportional",
        .label = {QT_TRANSLATE_NOOP("Label", "Proportional")},
        .summary = {QT_TRANSLATE_NOOP(
            "Label", "The chance of being a parent is in proportion to the raw fitness. A negative one counts as 0.")},
        .create = make<Selection, Proportional>};
}

} // namespace lifebench::evolution
