#include "core/evolution/survivals/survivals.h"
#include "core/support/error.h"

#include <numeric>

namespace lifebench::evolution {
namespace {

class SteadyState final : public Survival {
public:
    explicit SteadyState(const Parameters& parameters) : m_children(parameters) {}

    [[nodiscard]] std::size_t childCount(std::size_t living) const override {
        const std::size_t children = m_children.orElse(1);
        if (children > living) {
            throw InputError(
                Core::tr("under steady_state survival each child replaces one of the %1 living, but children is %2")
                    .arg(living)
                    .arg(children));
        }
        return children;
    }

    [[nodiscard]] std::vector<std::size_t> keep(const SurvivalPool& pool, Random& random) const override {
        const std::size_t living = pool.living();
        std::vector<std::size_t> kept(living);
        std::iota(kept.begin(), kept.end(), 0);
        const auto vacant = kept.end() - std::ssize(pool.children);
        // Among equals at the border, chance decides who makes room.
        const auto equals =
            std::equal_range(kept.begin(), kept.end(), std::size_t{*vacant},
                             [&](std::size_t a, std::size_t b) { return pool.fitness[a] > pool.fitness[b]; });
        std::span<std::size_t> border(equals.first, equals.second);
        random.shuffle(border);
        std::iota(vacant, kept.end(), living);
        return kept;
    }

private:
    ChildCount m_children;
};

} // namespace

SurvivalScheme steadyStateScheme() {
    return {.key = "steady_state",
            .label = {QT_TRANSLATE_NOOP("Label", "Steady state")},
            .summary = {QT_TRANSLATE_NOOP("Label", "A few children replace the worst, however good or bad they are.")},
            .create = make<Survival, SteadyState>,
            .readsChildren = true};
}

} // namespace lifebench::evolution
