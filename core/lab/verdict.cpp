#include "core/lab/verdict.h"

#include "core/lab/explanations.h"
#include "core/lab/panel_verdict.h"
#include "core/lab/plan.h"
#include "core/lab/readable_numbers.h"

#include <map>

namespace lifebench::lab {
namespace {

/// The tables have the rest.
constexpr std::size_t mostPanelsTold = 8;

/// Whether one group clearly beats another in one panel, and clearly loses to it in another.
bool orderIsReversedSomewhere(const Findings& findings) {
    std::map<Stretch, std::size_t> winners;
    return std::any_of(findings.comparisons.begin(), findings.comparisons.end(), [&](const Comparison& row) {
        const std::size_t winner = row.winner(findings.compared.better);
        return row.isClear() && winners.try_emplace({row.groupA, row.groupB}, winner).first->second != winner;
    });
}

QString overAllPanels(const Findings& findings, Naming naming) {
    const Ranking& ranking = *findings.overall;
    QStringList entries;
    for (const RankedGroup& ranked : ranking.bestFirst()) {
        entries << Core::tr("%1 (%2)").arg(groupName(findings.experiment, ranked.group, naming),
                                           readableFixed(ranked.meanRank, 2));
    }
    QStringList said{Core::tr("Overall, by mean rank: %1.").arg(shortList(entries)),
                     Core::tr("It takes a gap of %1 to tell two of them apart (Friedman's test, %2).")
                         .arg(readableFixed(ranking.criticalDifference, 2), pEquals(ranking.test.p))};
    if (orderIsReversedSomewhere(findings)) {
        said << Core::tr("This order does not hold everywhere: some arms clearly change places.");
    }
    return said.join(u' ');
}

/// Runs from before improvements were recorded show a hit only at their next sample.
bool hitTimesAreMixed(const Findings& findings) {
    const auto has = [&](bool improvements) {
        return std::any_of(findings.results.begin(), findings.results.end(),
                           [&](const auto& run) { return run && run->improvements.empty() != improvements; });
    };
    return findings.question.target && has(true) && has(false);
}

} // namespace

QStringList verdict(const Findings& findings, Naming naming) {
    if (!findings.metric.comparable) {
        return {notComparable(findings.metric)};
    }
    const std::size_t finished = finishedCount(findings.results);
    if (finished == 0) {
        return {};
    }
    QStringList said;
    if (!findings.isComplete()) {
        said << Core::tr("Provisional: %L1 of %L2 runs have finished.").arg(finished).arg(findings.results.size());
    }
    std::size_t pairs = 0;
    for (const Comparison& row : findings.comparisons) {
        pairs = std::max(pairs, row.countA);
    }
    const QString tooFew = tooFewRepeats(pairs, findings.comparisons.size());
    said << tooFew;
    for (std::size_t panel = 0; panel < std::min(findings.panels.size(), mostPanelsTold); ++panel) {
        said << aboutPanels(findings, {panel}, panelSentences(findings, panel, tooFew.isEmpty(), naming).join(u' '),
                            naming);
    }
    if (findings.panels.size() > mostPanelsTold) {
        said << Core::tr("The tables have all %L1 combinations.").arg(findings.panels.size());
    }
    if (findings.panels.size() > 1 && findings.overall) {
        said << overAllPanels(findings, naming);
    }
    said << auditSentences(findings, naming).join(u' ') << pressureSentences(findings, naming).join(u' ');
    if (hitTimesAreMixed(findings)) {
        said << Core::tr(
            "Some runs come from an earlier release, which kept only samples, so their hits may count as late.");
    }
    said.removeAll(QString());
    return said;
}

} // namespace lifebench::lab
