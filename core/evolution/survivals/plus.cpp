#include "core/evolution/survivals/survivals.h"

namespace lifebench::evolution {
namespace {

class Plus final : public Survival {
public:
    explicit Plus(const Parameters& parameters) : m_children(parameters) {}

    [[nodiscard]] std::size_t childCount(std::size_t living) const override { return m_children.orElse(living); }

    [[nodiscard]] std::vector<std::size_t> keep(const SurvivalPool& pool, Random& random) const override {
        std::vector<std::size_t> kept = pool.rankedFairly(random);
        kept.resize(pool.living());
        return kept;
    }

private:
    ChildCount m_children;
};

} // namespace

SurvivalScheme plusScheme() {
    return {.key = "plus",
            .label = {QT_TRANSLATE_NOOP("Label", "Plus (μ + λ)")},
            .summary = {QT_TRANSLATE_NOOP("Label",
                                          "The best of the living and their children go on. A tie goes to the child.")},
            .create = make<Survival, Plus>,
            .readsChildren = true,
            .judgesChildren = true};
}

} // namespace lifebench::evolution
