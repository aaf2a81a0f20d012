#include "core/evolution/selections/selections.h"
#include "core/evolution/weights.h"

namespace lifebench::evolution {
namespace {

class Roulette final : public Selection {
public:
    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        return weightsByFitness(pool, [](const Standing& own) { return own.fitness - own.worst; });
    }
};

} // namespace

SelectionMethod rouletteMethod() {
    return {.key = "roulette",
            .label = {QT_TRANSLATE_NOOP("Label", "Roulette (above the worst)")},
            .summary = {QT_TRANSLATE_NOOP(
                "Label", "The chance of being a parent is in proportion to the fitness above the worst.")},
            .create = make<Selection, Roulette>};
}

} // namespace lifebench::evolution
