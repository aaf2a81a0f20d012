#include "core/lab/verdict/explanations.h"

#include "core/lab/verdict/arm_settings.h"
#include "core/lab/verdict/readable_numbers.h"
#include "core/statistics/permutation.h"

#include <cmath>
#include <set>

namespace lifebench::lab {
namespace {

/// The text, after the names of the panels for which it holds, if they have any.
QString aboutPanels(const QStringList& names, const QString& text) {
    return names.front().isEmpty() ? text : Core::tr("%1: %2").arg(shortList(names), text);
}

/// The arms of a panel whose pressure is known, without the controls.
struct Selectors {
    std::vector<const RankedArm*> arms;
    std::vector<double> pressures;
    std::vector<double> merits;
    std::set<QStringList> methods;

    Selectors(const Findings& findings, std::size_t panel, const PanelVerdict& table) {
        for (const RankedArm& arm : table.arms) {
            const std::optional<std::size_t> own = findings.layout.ownArms[findings.layout.armAt(panel, arm.group)];
            const double pressure = findings.armAt(panel, arm.group).pressure.median;
            if (!own || !std::isfinite(pressure + arm.meanRank) || arm.group == findings.question.control) {
                continue;
            }
            const Preset preset = findings.study.experiment->presetOf(*own);
            if (!QStringList{"random_search", "random_parents"}.contains(selectionOf(preset))) {
                arms.push_back(&arm);
                pressures.push_back(pressure);
                merits.push_back(-arm.meanRank);
                methods.insert(selectionSettings(preset));
            }
        }
    }

    /// Of two arms that clearly differ the wrong way round, or at much the same pressure, the one further out of line.
    [[nodiscard]] std::set<std::size_t> exceptions(const Judgement& judgement, bool harderIsBetter) const {
        constexpr double muchTheSame = 1.1;
        const std::vector<double> byPressure = MidRanks(pressures).of;
        const std::vector<double> byMerit = MidRanks(merits).of;
        const auto offset = [&](std::size_t arm) {
            return std::abs(byPressure[arm] -
                            (harderIsBetter ? byMerit[arm] : static_cast<double>(arms.size() + 1) - byMerit[arm]));
        };
        std::set<std::size_t> found;
        for (std::size_t a = 0; a < arms.size(); ++a) {
            for (std::size_t b = 0; b < arms.size(); ++b) {
                const bool fits = harderIsBetter ? pressures[a] > muchTheSame * pressures[b]
                                                 : pressures[b] > muchTheSame * pressures[a];
                if (!fits && judgement.beats(arms[a]->group, arms[b]->group)) {
                    found.insert(offset(a) >= offset(b) ? a : b);
                }
            }
        }
        return found;
    }
};

std::optional<Explanation> byPressure(const Findings& findings, std::size_t panel, const PanelVerdict& table,
                                      const Judgement& judgement) {
    constexpr double leastSpan = 1.5;
    const Selectors selectors(findings, panel, table);
    const bool someLose = std::ranges::any_of(selectors.arms, [](const RankedArm* arm) { return !arm->winner; });
    if (selectors.methods.size() < 2 || !someLose) {
        return std::nullopt;
    }
    const auto [least, most] = std::ranges::minmax(selectors.pressures);
    if (most <= 0 || most < leastSpan * least ||
        rankCorrelationP(selectors.pressures, selectors.merits) >= findings.question.alpha) {
        return std::nullopt;
    }
    const double correlation = rankCorrelation(selectors.pressures, selectors.merits);
    QStringList labels;
    QStringList names;
    for (const std::size_t arm : selectors.exceptions(judgement, correlation > 0)) {
        labels << selectors.arms[arm]->name.label;
        names << selectors.arms[arm]->name.words;
    }
    QString text = (correlation > 0 ? Core::tr("A better result goes with more pressure (rank correlation %1).")
                                    : Core::tr("A better result goes with less pressure (rank correlation %1)."))
                       .arg(readableNumber(std::round(100 * correlation) / 100));
    text += names.isEmpty() ? QString() : u' ' + Core::tr("Out of line: %1.").arg(shortList(names));
    return Explanation{table.name.label, pressureMetric.toString(), correlation, labels,
                       aboutPanels({table.name.words}, text)};
}

enum class Rescored : std::uint8_t { Holds, Fades, Reverses };

Rescored outcomeOfRescoring(const PanelVerdict& table, const Judgement& plain, const Judgement& again) {
    Rescored worst = Rescored::Holds;
    for (const RankedArm& a : table.arms) {
        for (const RankedArm& b : table.arms) {
            if (plain.beats(a.group, b.group) && !again.beats(a.group, b.group) && !a.name.outside && !b.name.outside) {
                const bool reverses = again.meanRank(a.group) > again.meanRank(b.group);
                worst = std::max(worst, reverses ? Rescored::Reverses : Rescored::Fades);
            }
        }
    }
    return worst;
}

/// One way of scoring the champions again, with what is said of each outcome.
struct Rescoring {
    QString code;
    QString metric;
    QString holds;
    QString fades;
    QString reverses;
};

void confirmBy(const Rescoring& rescoring, Verdict& verdict, const Findings& findings,
               const std::vector<Judgement>& judgements) {
    Question question = findings.question;
    question.metric = rescoring.metric;
    question.target.reset();
    if (Layout(findings.study, question).ownArms != findings.layout.ownArms) {
        return; // Arms with different homes meet only in the tests.
    }
    const Findings again(findings.study, question);
    std::map<Rescored, QStringList> panels;
    for (std::size_t panel = 0; panel < verdict.panels.size(); ++panel) {
        const PanelVerdict& table = verdict.panels[panel];
        panels[outcomeOfRescoring(table, judgements[panel], Judgement::within(again, panel))] << table.name.words;
    }
    for (const auto& [outcome, text] :
         {std::pair(Rescored::Reverses, rescoring.reverses), {Rescored::Fades, rescoring.fades}}) {
        if (panels.contains(outcome)) {
            verdict.cautions.push_back({rescoring.code, aboutPanels(panels[outcome], text)});
        }
    }
    verdict.subject += panels.size() == panels.count(Rescored::Holds) ? u' ' + rescoring.holds : QString();
}

} // namespace

std::vector<Explanation> explanationsOf(const Findings& findings, const Verdict& verdict,
                                        const std::vector<Judgement>& judgements) {
    std::vector<Explanation> explanations;
    if (!findings.hasPressure() || pressureMetric.endsWith(findings.compared.key)) {
        return explanations;
    }
    for (std::size_t panel = 0; panel < verdict.panels.size(); ++panel) {
        if (auto explanation = byPressure(findings, panel, verdict.panels[panel], judgements[panel])) {
            explanations.push_back(std::move(*explanation));
        }
    }
    return explanations;
}

void confirmByRescoring(Verdict& verdict, const Findings& findings, const std::vector<Judgement>& judgements) {
    const std::optional<Experiment>& experiment = findings.study.experiment;
    if (!experiment || findings.compared.key != experiment->presetOf(0).mainMetric() || findings.cutsRuns() ||
        std::ranges::none_of(verdict.panels, &PanelVerdict::differ)) {
        return;
    }
    if (experiment->audit) {
        confirmBy({"audit", findings.metric.key + auditSuffix.toString(), Core::tr("The order survives the audit."),
                   Core::tr("After the audit, some differences are no longer clear."),
                   Core::tr("The order does not survive the audit: a winner falls behind an arm that it beat.")},
                  verdict, findings, judgements);
    }
    if (!experiment->tests.empty()) {
        confirmBy(
            {"tests", testMetric.toString(), Core::tr("The order holds in the tests."),
             Core::tr("In the tests on other ground, some differences are no longer clear."),
             Core::tr(
                 "The order does not hold in the tests on other ground: a winner falls behind an arm that it beat.")},
            verdict, findings, judgements);
    }
}

} // namespace lifebench::lab
