#include "core/evolution/survivals/survivals.h"
#include "core/support/error.h"

namespace lifebench::evolution {
namespace {

class Comma final : public Survival {
public:
    explicit Comma(const Parameters& parameters) : m_children(parameters) {}

    [[nodiscard]] std::size_t childCount(std::size_t living) const override {
        const std::size_t children = m_children.orElse(2 * living);
        if (children < living) {
            throw InputError(Core::tr("comma survival fills all %1 places with children, but children is %2")
                                 .arg(living)
                                 .arg(children));
        }
        return children;
    }

    [[nodiscard]] std::vector<std::size_t> keep(const SurvivalPool& pool, Random& random) const override {
        std::vector<std::size_t> kept = pool.rankedFairly(random);
        // The best of the living fill any places that a budget has left without children.
        std::stable_partition(kept.begin(), kept.end(), [&](std::size_t place) { return place >= pool.living(); });
        kept.resize(pool.living());
        return kept;
    }

private:
    ChildCount m_children;
};

} // namespace

SurvivalScheme commaScheme() {
    return {.key = "comma",
            .label = {QT_TRANSLATE_NOOP("Label", "Comma (μ, λ)")},
            .summary = {QT_TRANSLATE_NOOP("Label", "The best of the children go on, and none of the living.")},
            .create = make<Survival, Comma>,
            .readsChildren = true,
            .judgesChildren = true};
}

} // namespace lifebench::evolution
