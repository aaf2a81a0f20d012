#pragma once

#include "core/evolution/engine/grid.h"

namespace lifebench::evolution {

/// The selection that the parameters ask for.
const SelectionMethod& selectionMethodOf(const Parameters& parameters);
/// The survival that they come to. Null if the selection has its own count of survivors.
const SurvivalScheme* survivalSchemeOf(const Parameters& parameters);

/// A selection and a survival together. It sees only scores and places in lists, and never changes.
class Strategy {
public:
    explicit Strategy(const Parameters& parameters);
    /// MAP-Elites. It can start from an empty population.
    Strategy(const Grid& grid, double crossoverRate);

    /// Where the next generation's children come from.
    [[nodiscard]] std::vector<Origin> ask(const Pool& pool, Random& random) const;
    /// Who goes on, now that the children are scored.
    [[nodiscard]] std::vector<std::size_t> tell(const Contest& contest, Random& random) const {
        return m_survival->keep(contest, random);
    }
    /// How many children each has on average. A child of two parents counts half for each.
    [[nodiscard]] std::vector<double> expected(const Pool& pool) const;
    /// Without newcomers. Throws InputError if it cannot work with a population of this size.
    [[nodiscard]] std::size_t childCount(std::size_t living) const { return m_survival->childCount(living); }

    [[nodiscard]] Needs needs() const { return m_needs; }
    [[nodiscard]] bool judgesChildren() const { return m_scheme != nullptr && m_scheme->judgesChildren; }
    [[nodiscard]] bool tracksAge() const { return m_scheme != nullptr && m_scheme->tracksAge; }
    [[nodiscard]] bool diagnoses() const { return m_diagnoses; }

private:
    const SurvivalScheme* m_scheme;
    std::shared_ptr<const Selection> m_selection;
    std::shared_ptr<const Survival> m_survival;
    Needs m_needs = Needs::Nothing;
    bool m_universal = false;
    double m_crossoverRate;
    bool m_diagnoses;
};

} // namespace lifebench::evolution
