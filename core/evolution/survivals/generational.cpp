#include "core/evolution/keys.h"
#include "core/evolution/survivals/survivals.h"

#include <numeric>

namespace lifebench::evolution {
namespace {

/// A fixed number of the best go on, and children take the other places.
class Generational final : public Survival {
public:
    explicit Generational(std::function<std::size_t(std::size_t)> survivors) : m_survivors(std::move(survivors)) {}

    [[nodiscard]] std::size_t childCount(std::size_t living) const override { return living - m_survivors(living); }

    [[nodiscard]] std::vector<std::size_t> keep(const SurvivalPool& pool, Random& /*random*/) const override {
        std::vector<std::size_t> kept(pool.living());
        const auto firstChild = kept.end() - std::ssize(pool.children);
        std::iota(kept.begin(), firstChild, 0);
        std::iota(firstChild, kept.end(), pool.living());
        return kept;
    }

private:
    std::function<std::size_t(std::size_t)> m_survivors;
};

} // namespace

std::unique_ptr<Survival> keepingBest(std::function<std::size_t(std::size_t living)> survivors) {
    return std::make_unique<Generational>(std::move(survivors));
}

SurvivalScheme noneScheme() {
    return {.key = "none",
            .label = {QT_TRANSLATE_NOOP("Label", "None")},
            .summary = {QT_TRANSLATE_NOOP("Label", "Children replace everyone.")},
            .create = [](const Parameters& /*parameters*/) {
                return keepingBest([](std::size_t /*living*/) -> std::size_t { return 0; });
            }};
}

SurvivalScheme eliteScheme() {
    return {.key = "elite",
            .label = {QT_TRANSLATE_NOOP("Label", "Elite")},
            .summary = {QT_TRANSLATE_NOOP("Label", "A few of the best go on, and children replace the rest.")},
            .create = [](const Parameters& parameters) {
                const auto elite = static_cast<std::size_t>(parameters.realIfSet(keys::elite).value_or(usualElite));
                return keepingBest([elite](std::size_t living) { return std::min(elite, living - 1); });
            }};
}

} // namespace lifebench::evolution
