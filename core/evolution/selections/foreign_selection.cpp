#include "core/evolution/foreign_code.h"
#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"

namespace lifebench::evolution {
namespace {

class ForeignSelection final : public Selection {
public:
    explicit ForeignSelection(const Parameters& parameters) : m_choice(parameters.choice(keys::selection)) {}

    /// They are not known, so there is no preview.
    [[nodiscard]] std::vector<double> weights(const Pool& /*pool*/) const override { return {}; }

    void choose(const Pool& pool, std::span<Origin> children, Random& random) const override {
        std::size_t count = 0;
        for (const Origin& child : children) {
            count += child.parentCount;
        }
        if (count == 0) {
            return;
        }
        std::vector<std::size_t> places =
            ForeignCode::behind(m_choice).select(m_choice, pool.fitness, count, random.next());
        // Places that come in order would mate each individual with itself.
        random.shuffle(places);
        for (auto next = places.begin(); Origin & child : children) {
            child.places.fill(*next++);
            if (child.parentCount == 2) {
                child.places[1] = *next++;
            }
        }
    }

private:
    QString m_choice;
};

} // namespace

const SelectionMethod& foreignSelectionMethod() {
    static const SelectionMethod method{
        .key = "python",
        .label = {QT_TRANSLATE_NOOP("Label", "Python")},
        .summary = {QT_TRANSLATE_NOOP("Label", "A function in Python chooses the parents.")},
        .create = make<Selection, ForeignSelection>,
        .hasWeights = false};
    return method;
}

} // namespace lifebench::evolution
