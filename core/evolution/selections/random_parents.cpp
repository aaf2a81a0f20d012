#include "core/evolution/selections/selections.h"

namespace lifebench::evolution {
namespace {

class RandomParents final : public Selection {
public:
    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        std::vector<double> even(pool.size(), 1);
        return even;
    }

    void choose(const Pool& pool, std::span<Origin> children, Random& random) const override {
        const auto living = static_cast<std::uint32_t>(pool.size());
        for (Origin& child : children) {
            child.places = {random.below(living), random.below(living)};
        }
    }
};

} // namespace

SelectionMethod randomParentsMethod() {
    return {.key = "random_parents",
            .label = {QT_TRANSLATE_NOOP("Label", "Random parents")},
            .summary = {QT_TRANSLATE_NOOP(
                "Label", "Everyone has the same chance of being a parent. It is the control for drift.")},
            .create = make<Selection, RandomParents>,
            .survivors = [](std::size_t /*living*/) -> std::size_t { return 0; }};
}

} // namespace lifebench::evolution
