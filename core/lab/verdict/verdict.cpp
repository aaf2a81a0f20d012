#include "core/lab/verdict/verdict.h"

#include "core/lab/verdict/cautions.h"
#include "core/lab/verdict/explanations.h"
#include "core/lab/verdict/headline.h"
#include "core/lab/verdict/readable_numbers.h"
#include "core/statistics/letters.h"
#include "core/text/amount_text.h"

#include <cmath>
#include <tuple>

namespace lifebench::lab {
namespace {

/// The arms of a panel that have a value.
std::vector<RankedArm> armsOfPanel(const Findings& findings, std::size_t panel, const QString& unit) {
    const double miss = (findings.compared.better == Better::Lower ? 1 : -1) * std::numeric_limits<double>::infinity();
    std::vector<double> medians;
    bool hasMisses = false;
    for (const std::size_t arm : findings.panels[panel].arms) {
        medians.push_back(findings.arms[arm].spread.median);
        hasMisses = hasMisses || std::ranges::count(findings.arms[arm].finals, miss) > 0;
    }
    const int decimals = decimalsFor(medians);
    std::vector<RankedArm> arms;
    for (std::size_t group = 0; group < findings.layout.groups.size(); ++group) {
        const ArmSummary& summary = findings.armAt(panel, group);
        if (summary.measured == 0) {
            continue;
        }
        const Quartiles& spread = summary.spread;
        RankedArm arm{
            .group = group, .name = findings.layout.groups[group], .runs = summary.measured, .spread = spread};
        if (summary.hits && !summary.hits->times.empty()) {
            arm.successes = summary.hits->successes;
        } else if (hasMisses) {
            arm.successes = summary.measured - static_cast<std::size_t>(std::ranges::count(summary.finals, miss));
        }
        arm.valueText =
            amountText(readableFixed(spread.median, decimals), std::isinf(spread.median) ? QString() : unit);
        arm.quartilesText =
            Core::tr("%1 to %2").arg(readableFixed(spread.lower, decimals), readableFixed(spread.upper, decimals));
        arms.push_back(std::move(arm));
    }
    return arms;
}

std::vector<RankedArm> armsOverAll(const Findings& findings, const std::vector<Judgement>& panels) {
    std::vector<RankedArm> arms;
    for (const RankedGroup& ranked : findings.overall->groups) {
        std::vector<double> ranks(panels.size());
        std::ranges::transform(panels, ranks.begin(), [&](const Judgement& in) { return in.meanRank(ranked.group); });
        arms.push_back({.group = ranked.group,
                        .name = findings.layout.groups[ranked.group],
                        .runs = ranked.count,
                        .spread = Quartiles::of(ranks),
                        .valueText = readableFixed(ranked.meanRank, 2)});
    }
    return arms;
}

/// Finds the winners, puts the arms in order, and gives them their letters and the table its headline.
PanelVerdict judged(PanelVerdict table, const Findings& findings, std::optional<std::size_t> panel,
                    const Judgement& judgement) {
    std::vector<RankedArm>& arms = table.arms;
    for (RankedArm& arm : arms) {
        arm.meanRank = judgement.meanRank(arm.group);
        arm.winner =
            std::ranges::none_of(arms, [&](const RankedArm& by) { return judgement.beats(by.group, arm.group); });
        table.differ = table.differ || !arm.winner;
    }
    const double sign = findings.compared.better == Better::Lower ? 1 : -1;
    std::ranges::stable_sort(arms, {}, [&](const RankedArm& arm) {
        return std::tuple(!arm.winner, panel ? sign * arm.spread.median : 0, std::fmax(arm.meanRank, 0));
    });
    const QStringList letters = compactLetters(arms.size(), [&](std::size_t a, std::size_t b) {
        return !judgement.beats(arms[a].group, arms[b].group) && !judgement.beats(arms[b].group, arms[a].group);
    });
    for (qsizetype place = 0; RankedArm & arm : arms) {
        arm.letters = letters[place++];
    }
    table.headline = headlineOf(findings, panel, table, judgement);
    return table;
}

/// Fills `judgements` with one for each panel.
Verdict rankedTables(const Findings& findings, std::vector<Judgement>& judgements) {
    const bool hasOutsideTimes = !findings.study.experiment && findings.question.timeToTarget;
    Verdict verdict{.metric = findings.compared.key,
                    .unit = hasOutsideTimes ? findings.study.table->timeTitle : findings.compared.unit.text(),
                    .subject = subjectOf(findings),
                    .better = findings.compared.better,
                    .alpha = findings.question.alpha,
                    .looks = findings.study.look(),
                    .sizes = findings.study.looksTaken()};
    for (std::size_t panel = 0; panel < findings.panels.size() && findings.isComparable() && findings.hasRuns();
         ++panel) {
        judgements.push_back(Judgement::within(findings, panel));
        verdict.panels.push_back(
            judged({.name = findings.layout.panels[panel], .arms = armsOfPanel(findings, panel, verdict.unit)},
                   findings, panel, judgements.back()));
    }
    if (verdict.panels.size() > 1 && findings.overall) {
        // Where the panels have had their chance and found nothing, this is a second one, and must cost more.
        const bool isSecondChance = std::ranges::any_of(judgements, &Judgement::canDecide) &&
                                    std::ranges::none_of(verdict.panels, &PanelVerdict::differ);
        verdict.overall =
            judged({.name = {{}, Core::tr("Overall"), Core::tr("Overall")}, .arms = armsOverAll(findings, judgements)},
                   findings, {}, Judgement::overAll(findings, judgements, findings.level() / (isSecondChance ? 2 : 1)));
    }
    return verdict;
}

} // namespace

QStringList PanelVerdict::winners() const {
    QStringList labels;
    for (const RankedArm& arm : arms) {
        if (arm.winner) {
            labels << arm.name.label;
        }
    }
    return labels;
}

Verdict rankedTablesOf(const Findings& findings) {
    std::vector<Judgement> judgements;
    return rankedTables(findings, judgements);
}

Verdict verdictOf(const Findings& findings) {
    std::vector<Judgement> judgements;
    Verdict verdict = rankedTables(findings, judgements);
    verdict.tuningRuns = findings.study.experiment ? findings.study.experiment->tuning.runs : 0;
    verdict.tuned = tunedArms(findings);
    verdict.explanations = explanationsOf(findings, verdict, judgements);
    verdict.cautions = cautionsOf(findings, verdict, judgements);
    confirmByRescoring(verdict, findings, judgements);
    return verdict;
}

} // namespace lifebench::lab
