#include "core/lab/panel_verdict.h"

#include "core/lab/readable_numbers.h"

#include <cmath>

namespace lifebench::lab {
namespace {

class PanelTeller {
public:
    PanelTeller(const Findings& findings, std::size_t panel, Naming naming)
        : m_findings(findings), m_panel(panel), m_naming(naming), m_ranking(findings.panels[panel].ranking) {
        m_order = m_ranking ? m_ranking->bestFirst() : std::vector<RankedGroup>();
    }

    [[nodiscard]] QStringList sentences(bool canDecide) const {
        QStringList said;
        if (const std::optional<double> value = commonValue()) {
            said << (std::isinf(*value)
                         ? Core::tr("No run got there, so the arms cannot be ranked.")
                         : Core::tr("Every run gave %1, so the arms cannot be ranked.").arg(readableNumber(*value)));
        } else if (m_order.size() == 2 && canDecide) {
            said << duel();
        } else if (m_ranking) {
            said << order() << (canDecide ? testsInWords() : QStringList{differenceByRanks()});
        } else if (m_findings.arms.size() == m_findings.panels.size() && arm(0).measured > 0) {
            said << Core::tr("The median is %1, and the quartiles are %2 and %3.")
                        .arg(readableNumber(arm(0).spread.median), readableNumber(arm(0).spread.lower),
                             readableNumber(arm(0).spread.upper));
        } else {
            said << Core::tr("Fewer than two arms have a value, so there is nothing to compare.");
        }
        said << hits() << ceiling();
        said.removeAll(QString());
        return said;
    }

private:
    [[nodiscard]] const ArmSummary& arm(std::size_t group) const {
        return m_findings.arms[m_findings.panels[m_panel].arms[group]];
    }
    [[nodiscard]] QString name(std::size_t group) const { return groupName(m_findings.experiment, group, m_naming); }
    [[nodiscard]] const Comparison* testOf(std::size_t first, std::size_t second) const {
        return m_findings.comparisonOf(m_panel, first, second);
    }

    [[nodiscard]] std::optional<double> commonValue() const {
        std::vector<double> values;
        for (const RankedGroup& ranked : m_order) {
            const std::vector<double>& finals = arm(ranked.group).finals;
            std::copy_if(finals.begin(), finals.end(), std::back_inserter(values),
                         [](double value) { return !std::isnan(value); });
        }
        const bool same = std::adjacent_find(values.begin(), values.end(), std::not_equal_to()) == values.end();
        return same && !values.empty() ? std::optional(values.front()) : std::nullopt;
    }

    [[nodiscard]] QString duel() const {
        const Comparison* const row = testOf(m_order[0].group, m_order[1].group);
        if (row == nullptr) {
            return order();
        }
        if (!row->isClear()) {
            return Core::tr("There is no clear difference between %1 and %2: medians %3 and %4, adjusted %5.")
                .arg(name(row->groupA), name(row->groupB), readableNumber(row->medianA), readableNumber(row->medianB),
                     pEquals(row->adjustedP));
        }
        const bool aWins = row->winner(m_findings.compared.better) == row->groupA;
        const bool aIsHigher = aWins == (m_findings.compared.better == Better::Higher);
        return Core::tr("%1 beat %2 in %3 of %4 paired runs: median %5 against %6, adjusted %7.")
            .arg(name(aWins ? row->groupA : row->groupB), name(aWins ? row->groupB : row->groupA),
                 QString::number(aIsHigher ? row->higherInA : row->higherInB), QString::number(row->countA),
                 readableNumber(aWins ? row->medianA : row->medianB),
                 readableNumber(aWins ? row->medianB : row->medianA), pEquals(row->adjustedP));
    }

    [[nodiscard]] QString order() const {
        QStringList entries;
        for (const RankedGroup& ranked : m_order) {
            entries << Core::tr("%1 (%2)").arg(name(ranked.group), readableNumber(arm(ranked.group).spread.median));
        }
        return Core::tr("From the best mean rank down, with medians: %1.").arg(shortList(entries));
    }

    [[nodiscard]] QString differenceByRanks() const {
        // The approximation behind that p is poor for two arms or a handful of blocks.
        const bool telling = m_order.size() > 2 && m_order.front().count > 3 && m_ranking->test.p < significance;
        return telling ? Core::tr("As a whole the arms differ (Friedman's test, %1).").arg(pEquals(m_ranking->test.p))
                       : QString();
    }

    [[nodiscard]] QStringList testsInWords() const {
        if (const std::optional<std::size_t> control = m_findings.question.control) {
            return against(*control);
        }
        if (m_findings.experiment.groupCount() > mostGroupsForAllPairs) {
            return {differenceByRanks()};
        }
        const auto alike = [&](std::size_t a, std::size_t b) {
            const Comparison* const row = testOf(m_order[a].group, m_order[b].group);
            return row == nullptr || !row->isClear();
        };
        const std::vector<Stretch> stretches = stretchesOf(m_order.size(), alike);
        if (!stretches.empty() && stretches.front() == Stretch(0, m_order.size() - 1)) {
            return {differenceByRanks(), Core::tr("There is no clear difference between any two.")};
        }
        QStringList sets;
        for (const Stretch& stretch : stretches) {
            QStringList names;
            for (std::size_t place = stretch.first; place <= stretch.second; ++place) {
                names << name(m_order[place].group);
            }
            sets << u'[' + listOf(names) + u']';
        }
        return {leadsAll() ? Core::tr("%1 clearly beat all the others.").arg(name(m_order.front().group)) : QString(),
                sets.isEmpty() ? Core::tr("Each differs clearly from the next.")
                               : Core::tr("These cannot be told apart: %1.").arg(listOf(sets))};
    }

    [[nodiscard]] bool leadsAll() const {
        return std::all_of(m_order.begin() + 1, m_order.end(), [&](const RankedGroup& other) {
            const Comparison* const row = testOf(m_order.front().group, other.group);
            return row != nullptr && row->isClear() && row->winner(m_findings.compared.better) != other.group;
        });
    }

    [[nodiscard]] QStringList against(std::size_t control) const {
        QStringList better;
        QStringList worse;
        QStringList unclear;
        for (const RankedGroup& ranked : m_order) {
            if (const Comparison* const row = testOf(control, ranked.group)) {
                QStringList& side = row->winner(m_findings.compared.better) == control ? worse : better;
                (row->isClear() ? side : unclear) << name(ranked.group);
            }
        }
        const auto ifAny = [&](const QString& text, const QStringList& names) {
            return names.isEmpty() ? QString() : text.arg(name(control), shortList(names));
        };
        return {ifAny(Core::tr("Clearly better than %1: %2."), better),
                ifAny(Core::tr("Clearly worse than %1: %2."), worse),
                ifAny(Core::tr("No clear difference from %1: %2."), unclear)};
    }

    [[nodiscard]] QString hits() const {
        std::size_t quickest = 0;
        for (std::size_t group = 0; group < m_findings.experiment.groupCount() && m_findings.hasHits(); ++group) {
            quickest = arm(group).hits->expectedTime < arm(quickest).hits->expectedTime ? group : quickest;
        }
        const bool toTarget = m_findings.question.target.has_value();
        if (!m_findings.hasHits() || arm(quickest).hits->successes == 0) {
            return toTarget && !m_findings.question.timeToTarget ? Core::tr("No run reached the target.") : QString();
        }
        const Hits& best = *arm(quickest).hits;
        const QString time =
            m_findings.timeAxis() == Evolving::evaluationsMetric ? Core::tr("%1 evaluations") : Core::tr("%1 steps");
        return (toTarget
                    ? Core::tr("%1 has the least expected time to the target, %2, and got there in %3 of %4 runs.")
                    : Core::tr("%1 has the least expected time to the optimum, %2, and got there in %3 of %4 runs."))
            .arg(name(quickest), time.arg(readableNumber(best.expectedTime, 3)), QString::number(best.successes),
                 QString::number(best.times.size()));
    }

    /// "Cannot be told apart" must not be taken for "as good" where the problem was merely too easy for its budget.
    [[nodiscard]] QString ceiling() const {
        const bool asksForBest = m_findings.compared.key == m_findings.experiment.presetOf(0).mainMetric();
        if (!m_findings.hasHits() || m_findings.question.target || !asksForBest) {
            return {};
        }
        const auto solvers = std::ranges::count_if(m_order, [&](const RankedGroup& ranked) {
            const Hits& own = *arm(ranked.group).hits;
            return 2 * own.successes > own.times.size();
        });
        return solvers > 1 ? Core::tr("Several arms mostly end at the optimum, so compare their time to it.")
                           : QString();
    }

    const Findings& m_findings;
    std::size_t m_panel;
    Naming m_naming;
    const std::optional<Ranking>& m_ranking;
    std::vector<RankedGroup> m_order;
};

} // namespace

QStringList panelSentences(const Findings& findings, std::size_t panel, bool canDecide, Naming naming) {
    return PanelTeller(findings, panel, naming).sentences(canDecide);
}

} // namespace lifebench::lab
