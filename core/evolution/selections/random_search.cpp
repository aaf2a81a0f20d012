#include "core/evolution/selections/selections.h"

namespace lifebench::evolution {
namespace {

class RandomSearch final : public Selection {
public:
    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        return std::vector<double>(pool.size());
    }

    void choose(const Pool& /*pool*/, std::span<Origin> children, Random& /*random*/) const override {
        std::fill(children.begin(), children.end(), Origin());
    }
};

} // namespace

SelectionMethod randomSearchMethod() {
    return {.key = "random_search",
            .label = {QT_TRANSLATE_NOOP("Label", "Random search")},
            .summary = {QT_TRANSLATE_NOOP(
                "Label", "There are no parents: every child is drawn at random. It is the control for heredity.")},
            .create = make<Selection, RandomSearch>,
            .hasWeights = false,
            .survivors = [](std::size_t /*living*/) -> std::size_t { return 1; }};
}

} // namespace lifebench::evolution
