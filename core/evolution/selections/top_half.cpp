#include "core/evolution/selections/selections.h"

namespace lifebench::evolution {
namespace {

class TopHalf final : public Selection {
public:
    static std::size_t half(std::size_t living) { return (living + 1) / 2; }

    [[nodiscard]] std::vector<double> weights(const Pool& pool) const override {
        std::vector<double> weights(half(pool.size()), 1);
        weights.resize(pool.size());
        return weights;
    }

    /// Each of the better half is the first parent in turn, and mates with any other of them.
    void choose(const Pool& pool, std::span<Origin> children, Random& random) const override {
        const auto parents = static_cast<std::uint32_t>(half(pool.size()));
        std::size_t turn = startsAtBest(pool, children.size()) ? 0 : random.below(parents);
        for (Origin& child : children) {
            child.places = {turn % parents, (turn + 1 + random.below(parents - 1)) % parents};
            ++turn;
        }
    }

    [[nodiscard]] std::vector<double> expected(const Pool& pool, std::size_t children,
                                               double crossoverRate) const override {
        std::vector<double> counts = Selection::expected(pool, children, crossoverRate);
        const std::size_t parents = half(pool.size());
        if (startsAtBest(pool, children) && parents > 1) {
            for (std::size_t place = 0; place < parents; ++place) {
                const double asFirst = place < children ? 1 : 0;
                const double asMate = (static_cast<double>(children) - asFirst) / static_cast<double>(parents - 1);
                counts[place] = asFirst + (asMate - asFirst) * crossoverRate / 2;
            }
        }
        return counts;
    }

private:
    /// With any other count of children than the worse half, the turns start anywhere, so that all have the same
    /// chance.
    static bool startsAtBest(const Pool& pool, std::size_t children) { return children == pool.size() / 2; }
};

} // namespace

SelectionMethod topHalfMethod() {
    return {.key = "top_half",
            .label = {QT_TRANSLATE_NOOP("Label", "Top half")},
            .summary = {QT_TRANSLATE_NOOP(
                "Label", "Each of the better half is a parent in turn, with another of them as its mate.")},
            .create = make<Selection, TopHalf>,
            .hasWeights = false,
            .survivors = TopHalf::half};
}

} // namespace lifebench::evolution
