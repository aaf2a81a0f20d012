#include "core/lab/verdict/headline.h"

#include "core/lab/verdict/readable_numbers.h"

#include <cmath>

namespace lifebench::lab {
namespace {

class Headline {
public:
    Headline(const Findings& findings, std::optional<std::size_t> panel, const PanelVerdict& table,
             const Judgement& judgement)
        : m_findings(findings), m_panel(panel), m_table(table), m_arms(table.arms), m_judgement(judgement) {}

    [[nodiscard]] QString text() const {
        if (m_arms.empty()) {
            const bool lacksOptimum = m_findings.comparesTimes() && !m_findings.question.target && hasRuns();
            return lacksOptimum ? Core::tr("No optimum is known here, so the time needs a target.")
                                : Core::tr("No run has a value.");
        }
        if (m_arms.size() == 1) {
            return Core::tr("The median is %1, with nothing to compare it to.").arg(m_arms.front().valueText);
        }
        if (m_table.differ) {
            const std::optional<std::size_t>& control = m_findings.question.control;
            return control ? againstControl(*control) : lead();
        }
        if (const std::optional<double> value = commonValue()) {
            return std::isinf(*value)
                       ? Core::tr("No run got there, so the arms cannot be ranked.")
                       : Core::tr("Every run gave %1, so the arms cannot be ranked.").arg(m_arms.front().valueText);
        }
        return (m_judgement.canDecide() ? Core::tr("There is no clear difference, %1.")
                                        : Core::tr("There are too few results to decide, %1."))
            .arg(range());
    }

private:
    [[nodiscard]] bool hasRuns() const {
        return std::ranges::any_of(m_findings.panels[*m_panel].arms,
                                   [&](std::size_t arm) { return !m_findings.arms[arm].runs.empty(); });
    }

    [[nodiscard]] std::optional<double> commonValue() const {
        const double first = m_arms.front().spread.median;
        const auto hasOnlyThat = [&](const RankedArm& arm) {
            return std::ranges::all_of(m_findings.armAt(*m_panel, arm.group).finals,
                                       [&](double value) { return value == first || std::isnan(value); });
        };
        return m_panel && std::ranges::all_of(m_arms, hasOnlyThat) ? std::optional(first) : std::nullopt;
    }

    /// A long unit is said only once.
    static QString briefly(const RankedArm& arm) {
        constexpr qsizetype longestSymbol = 3;
        return arm.valueText.section(u' ', 1).size() > longestSymbol ? arm.valueText.section(u' ', 0, 0)
                                                                     : arm.valueText;
    }

    [[nodiscard]] QString range() const {
        const bool rises = !m_panel || m_findings.compared.better == Better::Lower;
        const RankedArm& low = rises ? m_arms.front() : m_arms.back();
        const RankedArm& high = rises ? m_arms.back() : m_arms.front();
        if (!m_panel) {
            return Core::tr("with mean ranks from %1 to %2").arg(low.valueText, high.valueText);
        }
        if (std::isinf(m_arms.front().spread.median)) {
            return Core::tr("and most runs of each arm never got there");
        }
        return low.valueText == high.valueText
                   ? Core::tr("with every median at %1").arg(low.valueText)
                   : Core::tr("with medians from %1 to %2").arg(low.valueText, briefly(high));
    }

    /// By how much one arm leads another, in the first terms that show it.
    [[nodiscard]] QString margin(const RankedArm& winner, const RankedArm& loser) const {
        const QString& other = loser.name.words;
        if (!m_panel) {
            return Core::tr("with a mean rank of %1 against %2 for %3").arg(winner.valueText, loser.valueText, other);
        }
        const bool lower = m_findings.compared.better == Better::Lower;
        const double lead = (winner.spread.median - loser.spread.median) * (lower ? -1 : 1);
        if (std::isfinite(lead) && lead > 0 && winner.valueText != loser.valueText) {
            return Core::tr("at %1 against %2 for %3").arg(winner.valueText, briefly(loser), other);
        }
        if (winner.successes && loser.successes && *winner.successes * loser.runs > *loser.successes * winner.runs) {
            return Core::tr("with %1 successes in %2 runs against %3 in %4 for %5")
                .arg(QString::number(*winner.successes), QString::number(winner.runs),
                     QString::number(*loser.successes), QString::number(loser.runs), other);
        }
        const Comparison* const row = m_findings.comparisonOf(*m_panel, winner.group, loser.group);
        if (row == nullptr) {
            return Core::tr("with a mean rank of %1 against %2 for %3")
                .arg(readableFixed(winner.meanRank, 2), readableFixed(loser.meanRank, 2), other);
        }
        const bool aIsHigher = (winner.group == row->groupA) != lower;
        if (row->paired) {
            return Core::tr("ahead of %1 in %2 of %3 paired runs")
                .arg(other, QString::number(aIsHigher ? row->higherInA : row->higherInB), QString::number(row->countA));
        }
        return Core::tr("ahead of %1 in %2 % of all pairings of their runs")
            .arg(other, readableFixed(std::round(100 * (aIsHigher ? row->effect.a12 : 1 - row->effect.a12)), 0));
    }

    /// The best arm that beats any, and the best that it beats.
    [[nodiscard]] std::pair<const RankedArm*, const RankedArm*> firstWin() const {
        for (const RankedArm& winner : m_arms) {
            for (const RankedArm& loser : m_arms) {
                if (m_judgement.beats(winner.group, loser.group)) {
                    return {&winner, &loser};
                }
            }
        }
        return {&m_arms.front(), &m_arms.back()};
    }

    static QString few(const QStringList& names) {
        constexpr qsizetype mostNamed = 3;
        if (names.size() > mostNamed) {
            return Core::tr("%1 arms").arg(names.size());
        }
        return names.size() == 1 ? names.front()
                                 : Core::tr("%1 and %2").arg(listOf(names.first(names.size() - 1)), names.back());
    }

    /// An erratic arm can escape every test, and still trail arms that are beaten. It then shares no lead.
    [[nodiscard]] bool winnersAreAhead() const {
        const auto beaten = std::ranges::find(m_arms, false, &RankedArm::winner);
        return std::all_of(m_arms.begin(), beaten, [&](const RankedArm& winner) {
            return std::none_of(beaten, m_arms.end(),
                                [&](const RankedArm& arm) { return arm.meanRank < winner.meanRank; });
        });
    }

    [[nodiscard]] QString lead() const {
        const auto [winner, loser] = firstWin();
        const QString by = margin(*winner, *loser);
        if (m_table.leadsClearly(*winner)) {
            return (m_panel && m_findings.comparesTimes() ? Core::tr("%1 is fastest, %2.") : Core::tr("%1 wins, %2."))
                .arg(winner->name.words, by);
        }
        QStringList names;
        for (const RankedArm& arm : m_arms) {
            names += arm.winner ? QStringList{arm.name.words} : QStringList();
        }
        return winner->winner && winnersAreAhead()
                   ? Core::tr("%1 share the lead, %2 %3.").arg(few(names), winner->name.words, by)
                   : Core::tr("No arm leads all others, but %1 beats one, %2.").arg(winner->name.words, by);
    }

    [[nodiscard]] QString againstControl(std::size_t group) const {
        const RankedArm& control = *std::ranges::find(m_arms, group, &RankedArm::group);
        const auto beatsIt = [&](const RankedArm& arm) { return m_judgement.beats(arm.group, group); };
        QStringList names;
        for (const RankedArm& arm : m_arms) {
            names += beatsIt(arm) ? QStringList{arm.name.words} : QStringList();
        }
        if (names.isEmpty()) {
            return Core::tr("No arm beats the control, %1, which stands %2.")
                .arg(control.name.words, margin(control, *firstWin().second));
        }
        const QString by = margin(*std::ranges::find_if(m_arms, beatsIt), control);
        return names.size() == 1 ? Core::tr("%1 beats the control, %2.").arg(names.front(), by)
                                 : Core::tr("%1 beat the control, %2 %3.").arg(few(names), names.front(), by);
    }

    const Findings& m_findings;
    std::optional<std::size_t> m_panel;
    const PanelVerdict& m_table;
    const std::vector<RankedArm>& m_arms;
    const Judgement& m_judgement;
};

QString measureOf(const MetricSpec& metric) {
    const QString unit = metric.unit.text();
    return unit.isEmpty() ? metricTitle(metric) : Core::tr("%1 (%2)").arg(metricTitle(metric), unit);
}

} // namespace

QString headlineOf(const Findings& findings, std::optional<std::size_t> panel, const PanelVerdict& table,
                   const Judgement& judgement) {
    const QString text = Headline(findings, panel, table, judgement).text();
    if (panel) {
        return text;
    }
    const QString blocks = QString::number(findings.overall->groups.front().count);
    if (findings.study.experiment) {
        return Core::tr("On these panels, over %1 repeats: %2").arg(blocks, text);
    }
    return (findings.study.table->summary == TaskSummary::Mean ? Core::tr("Over %1 tasks, by their means: %2")
                                                               : Core::tr("Over %1 tasks, by their medians: %2"))
        .arg(blocks, text);
}

QString subjectOf(const Findings& findings) {
    const std::optional<Experiment>& experiment = findings.study.experiment;
    QStringList said;
    if (experiment && !findings.cutsRuns()) {
        said << (experiment->countsEvaluations ? Core::tr("%1, in runs of %2 evaluations.")
                                               : Core::tr("%1, in runs of %2 steps."))
                    .arg(measureOf(findings.compared), readableFixed(static_cast<double>(experiment->budget), 0));
    } else {
        said << (experiment ? Core::tr("%1, at equal evaluations.") : Core::tr("%1, from an outside table."))
                    .arg(measureOf(findings.compared));
    }
    said << (findings.compared.better == Better::Higher ? Core::tr("Higher is better.") : Core::tr("Lower is better."));
    if (experiment && experiment->tuning.runs > 0) {
        const QString tunedFor = tuningMetricOf(*experiment);
        said << (tunedFor == findings.compared.key
                     ? Core::tr("Each arm was first tuned with %1 other runs.").arg(experiment->tuning.runs)
                     : Core::tr("Each arm was first tuned for “%2” with %1 other runs.")
                           .arg(experiment->tuning.runs)
                           .arg(metricTitle(experiment->metricSpec(tunedFor))));
    }
    if (experiment && !experiment->perRepeat.isEmpty()) {
        said << Core::tr("Each repeat had a landscape of its own.");
    }
    if (findings.question.target) {
        said << Core::tr("The target is %1 in “%2”.")
                    .arg(readableNumber(*findings.question.target, 10), measureOf(findings.metric));
    }
    return said.join(u' ');
}

} // namespace lifebench::lab
