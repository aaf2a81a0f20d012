#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"
#include "core/evolution/weights.h"

namespace lifebench::evolution {
namespace {

class Tournament final : public Selection {
public:
    explicit Tournament(const Parameters& parameters) : m_size(parameters.integer(keys::tournamentSize)) {}

    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        return tournamentChances(pool.size(), m_size);
    }

    void choose(const Pool& pool, std::span<Origin> children, Random& random) const override {
        const auto living = static_cast<std::uint32_t>(pool.size());
        for (Origin& child : children) {
            for (std::size_t& place : child.places) {
                place = living;
                for (int rival = 0; rival < m_size; ++rival) {
                    place = std::min<std::size_t>(place, random.below(living));
                }
            }
        }
    }

private:
    int m_size;
};

} // namespace

SelectionMethod tournamentMethod() {
    return {.key = "tournament",
            .label = {QT_TRANSLATE_NOOP("Label", "Tournament")},
            .summary = {QT_TRANSLATE_NOOP("Label", "Each parent is the best of a few that are drawn at random.")},
            .create = make<Selection, Tournament>,
            .parameters = {tournamentSizeParameter()}};
}

} // namespace lifebench::evolution
