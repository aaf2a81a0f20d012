#include "core/evolution/engine/strategy.h"

#include "core/evolution/selections/selections.h"
#include "core/evolution/survivals/survivals.h"
#include "core/evolution/weights.h"

namespace lifebench::evolution {

const SelectionMethod& selectionMethodOf(const Parameters& parameters) {
    return *std::ranges::find(selectionMethods(), parameters.choice("selection"), &SelectionMethod::key);
}

const SurvivalScheme* survivalSchemeOf(const Parameters& parameters) {
    QString key = parameters.choice("survival");
    if (key == u"method") {
        if (selectionMethodOf(parameters).survivors != nullptr) {
            return nullptr;
        }
        key = "elite";
    }
    return &*std::ranges::find(survivalSchemes(), key, &SurvivalScheme::key);
}

Strategy::Strategy(const Parameters& parameters)
    : m_scheme(survivalSchemeOf(parameters)),
      m_crossoverRate(
          parameters.declares("crossover") && !parameters.flag("crossover") ? 0 : parameters.real("crossover_rate")),
      m_diagnoses(parameters.flag("diagnostics")) {
    const SelectionMethod& method = selectionMethodOf(parameters);
    m_survival = m_scheme != nullptr ? m_scheme->create(parameters) : keepingBest(method.survivors);
    if (m_scheme != nullptr && m_scheme->ownSelection != nullptr) {
        m_selection = m_scheme->ownSelection(parameters);
    } else {
        m_selection = method.create(parameters);
        m_needs = method.needs;
        m_universal = parameters.choice("sampling") == u"universal";
    }
}

Strategy::Strategy(const Grid& grid, double crossoverRate)
    : m_scheme(nullptr), m_selection(grid.selection()), m_survival(grid.survival()), m_needs(Needs::Cells),
      m_crossoverRate(crossoverRate), m_diagnoses(false) {}

std::vector<Origin> Strategy::ask(const Pool& pool, Random& random) const {
    std::vector<Origin> children(childCount(pool.size()));
    for (Origin& child : children) {
        // A certainty takes no draw.
        const bool crossed = m_crossoverRate == 1 || (m_crossoverRate > 0 && random.chance(m_crossoverRate));
        child.parentCount = crossed ? 2 : 1;
    }
    if (m_universal) {
        chooseUniversally(m_selection->weights(pool), children, random);
    } else {
        m_selection->choose(pool, children, random);
    }
    if (tracksAge()) {
        children.emplace_back();
    }
    return children;
}

std::vector<double> Strategy::expected(const Pool& pool) const {
    return m_selection->expected(pool, childCount(pool.size()), m_crossoverRate);
}

} // namespace lifebench::evolution
