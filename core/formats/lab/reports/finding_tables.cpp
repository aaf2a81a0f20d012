#include "core/formats/lab/reports/finding_tables.h"

#include "core/lab/verdict/headline.h"
#include "core/lab/verdict/readable_numbers.h"
#include "core/text/language.h"

#include <cmath>

namespace lifebench {
namespace {

/// With a first column for the panel, if they have names.
ShownTable tableByPanel(const lab::Findings& findings, const QString& label, const QString& caption,
                        const QStringList& header) {
    const bool named = !findings.layout.panels.front().label.isEmpty();
    return {caption, named ? QStringList{findings.layout.panelTitle} + header : header, {}, named, label};
}

std::vector<ShownCell>& addRowOfPanel(ShownTable& table, const lab::Findings& findings, std::size_t panel) {
    table.rows.emplace_back();
    if (table.startsWithPanel) {
        table.rows.back().push_back({findings.layout.panels[panel].words});
    }
    return table.rows.back();
}

/// Null if the group is not in that table, or there is no such table.
const lab::RankedArm* rankedIn(const lab::PanelVerdict* table, std::size_t group) {
    if (table == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(table->arms, group, &lab::RankedArm::group);
    return found == table->arms.end() ? nullptr : &*found;
}

const lab::PanelVerdict* tableOf(const lab::Verdict& verdict, std::size_t panel) {
    return panel < verdict.panels.size() ? &verdict.panels[panel] : nullptr;
}

int decimalsIn(const lab::Findings& findings, std::size_t panel) {
    std::vector<double> medians;
    for (const std::size_t arm : findings.panels[panel].arms) {
        medians.push_back(findings.arms[arm].spread.median);
    }
    return lab::decimalsFor(medians);
}

ShownCell fixedCell(double value, int decimals) {
    return {lab::readableFixed(value, decimals), value};
}

ShownCell countCell(std::size_t count) {
    return fixedCell(static_cast<double>(count), 0);
}

ShownCell shareCell(std::size_t some, std::size_t all) {
    return all == 0 ? ShownCell()
                    : ShownCell{Core::tr("%1 of %2").arg(some).arg(all),
                                static_cast<double>(some) / static_cast<double>(all)};
}

ShownCell rankCell(const lab::PanelVerdict* table, std::size_t group) {
    const lab::RankedArm* const arm = rankedIn(table, group);
    return arm == nullptr ? ShownCell()
                          : ShownCell{lab::readableFixed(arm->meanRank, 2), arm->meanRank, table->leadsClearly(*arm)};
}

QString lettersCaption() {
    return Core::tr("Arms that share a letter cannot be told apart.") + u' ' +
           Core::tr("Only a clear lead is in bold.");
}

bool showsHits(const lab::Findings& findings) {
    return findings.question.target || std::any_of(findings.arms.begin(), findings.arms.end(),
                                                   [](const auto& arm) { return arm.hits && arm.hits->successes > 0; });
}

void addOptionalCells(std::vector<ShownCell>& row, const lab::ArmSummary& arm, bool hits, bool audit, bool pressure) {
    if (hits) {
        row.push_back(shareCell(arm.hits->successes, arm.hits->times.size()));
        row.push_back(arm.hits->times.empty()
                          ? ShownCell()
                          : ShownCell{lab::readableNumber(arm.hits->expectedTime, 3), arm.hits->expectedTime});
    }
    if (audit) {
        const std::size_t audited = arm.champion == nullptr ? 0 : arm.runs.size();
        row.push_back(audited == 0 ? ShownCell()
                                   : ShownCell{Core::tr("%1 %").arg(std::round(100 * arm.shareKept)), arm.shareKept});
        row.push_back(shareCell(arm.runsKeeping, audited));
    }
    if (pressure) {
        row.push_back(fixedCell(arm.pressure.median, 2));
    }
}

} // namespace

ShownTable verdictTable(const lab::Verdict& verdict) {
    std::vector<lab::PanelVerdict> panels = verdict.panels;
    const bool successes = std::ranges::any_of(panels, [](const lab::PanelVerdict& panel) {
        return std::ranges::any_of(panel.arms, [](const lab::RankedArm& arm) { return arm.successes.has_value(); });
    });
    if (verdict.overall) {
        panels.push_back(*verdict.overall);
    }
    ShownTable table{verdict.subject + u' ' + lettersCaption(),
                     {QString(), Core::tr("Arm"), Core::tr("Median"), Core::tr("Quartiles"), Core::tr("Mean rank"),
                      Core::tr("Letters")},
                     {},
                     true,
                     "verdict"};
    table.header += successes ? QStringList{Core::tr("Successes")} : QStringList();
    for (const lab::PanelVerdict& panel : panels) {
        const bool isOverall = verdict.overall && &panel == &panels.back();
        const QString heading = isOverall || panel.name.words.isEmpty()
                                    ? panel.headline
                                    : Core::tr("%1: %2").arg(panel.name.words, panel.headline);
        for (const lab::RankedArm& arm : panel.arms) {
            table.rows.push_back({{heading},
                                  {.text = arm.name.words, .strong = panel.leadsClearly(arm)},
                                  {isOverall ? QString() : arm.valueText, arm.spread.median},
                                  {arm.quartilesText, arm.spread.lower},
                                  fixedCell(arm.meanRank, 2),
                                  {arm.letters}});
            if (successes) {
                table.rows.back().push_back(arm.successes ? shareCell(*arm.successes, arm.runs) : ShownCell());
            }
        }
    }
    for (const lab::Explanation& explanation : verdict.explanations) {
        table.notes << explanation.text;
    }
    for (const lab::Caution& caution : verdict.cautions) {
        table.notes << Core::tr("Caution: %1").arg(caution.text);
    }
    return table;
}

ShownTable summaryTable(const lab::Findings& findings) {
    const lab::Verdict verdict = lab::rankedTablesOf(findings);
    const bool audit = findings.study.experiment && findings.study.experiment->audit;
    const bool hits = showsHits(findings);
    const bool pressure = findings.hasPressure();
    QStringList caption{verdict.subject, lettersCaption()};
    QStringList header{findings.layout.groupTitle, Core::tr("Runs"),      Core::tr("Median"),
                       Core::tr("Quartiles"),      Core::tr("Mean rank"), Core::tr("Letters")};
    if (hits) {
        header << Core::tr("Hits") << Core::tr("ERT");
        caption << (findings.question.target
                        ? Core::tr("Hits are the runs that reached the target; ERT is the expected running time.")
                        : Core::tr("Hits are the runs that reached the optimum; ERT is the expected running time."));
    }
    if (audit) {
        header << Core::tr("Kept") << Core::tr("Passed");
        caption << Core::tr(
            "Kept is the median share of a champion's score that is left at an eighth of the time step; "
            "a run has passed if it keeps four fifths.");
    }
    if (pressure) {
        header << Core::tr("Pressure");
    }
    ShownTable table = tableByPanel(findings, "summary", caption.join(u' '), header);
    for (std::size_t panel = 0; panel < findings.panels.size(); ++panel) {
        const int decimals = decimalsIn(findings, panel);
        for (std::size_t group = 0; group < findings.layout.groups.size(); ++group) {
            const lab::ArmSummary& arm = findings.armAt(panel, group);
            const lab::RankedArm* const ranked = rankedIn(tableOf(verdict, panel), group);
            const QString quartiles = Core::tr("%1 to %2")
                                          .arg(lab::readableFixed(arm.spread.lower, decimals),
                                               lab::readableFixed(arm.spread.upper, decimals));
            std::vector<ShownCell>& row = addRowOfPanel(table, findings, panel);
            row.insert(row.end(), {{findings.layout.groups[group].words},
                                   countCell(arm.measured),
                                   fixedCell(arm.spread.median, decimals),
                                   {arm.measured == 0 ? QString() : quartiles, arm.spread.lower},
                                   rankCell(tableOf(verdict, panel), group),
                                   {ranked == nullptr ? QString() : ranked->letters}});
            addOptionalCells(row, arm, hits, audit, pressure);
        }
    }
    return table;
}

ShownTable ranksTable(const lab::Findings& findings) {
    constexpr std::size_t mostColumns = 8;
    const lab::Verdict verdict = lab::rankedTablesOf(findings);
    const std::size_t panels = findings.panels.size();
    std::vector<std::pair<const std::optional<lab::Ranking>*, const lab::PanelVerdict*>> columns;
    QStringList header{findings.layout.groupTitle};
    for (std::size_t panel = 0; panel < panels && panels > 1 && panels <= mostColumns; ++panel) {
        columns.emplace_back(&findings.panels[panel].ranking, tableOf(verdict, panel));
        header << findings.layout.panels[panel].words;
    }
    columns.emplace_back(&findings.overall,
                         verdict.overall ? &*verdict.overall : tableOf(verdict, panels > 1 ? panels : 0));
    header << (panels > 1 ? Core::tr("Overall") : Core::tr("Mean rank"));
    QStringList caption{verdict.subject,
                        Core::tr("Mean ranks, with Nemenyi's critical difference (CD); rank 1 is the best."),
                        Core::tr("Only a clear lead is in bold.")};
    for (qsizetype column = 1; const auto& [ranking, ranked] : columns) {
        if (*ranking) {
            const QString figures =
                ((*ranking)->paired ? Core::tr("Friedman's %1, CD = %2.")
                                    : Core::tr("Kruskal and Wallis's %1, CD = %2."))
                    .arg(lab::pEquals((*ranking)->p()), lab::readableFixed((*ranking)->criticalDifference, 2));
            caption << (panels > 1 ? Core::tr("%1: %2").arg(header[column], figures) : figures);
        }
        ++column;
    }
    ShownTable table{caption.join(u' '), header, {}, false, "ranks"};
    for (std::size_t group = 0; group < findings.layout.groups.size(); ++group) {
        std::vector<ShownCell> row{{findings.layout.groups[group].words}};
        for (const auto& [ranking, ranked] : columns) {
            row.push_back(rankCell(ranked, group));
        }
        if (std::any_of(row.begin() + 1, row.end(), [](const ShownCell& cell) { return !cell.text.isEmpty(); })) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

ShownTable testsTable(const lab::Findings& findings) {
    const bool allPaired = std::ranges::all_of(findings.comparisons, &lab::Comparison::paired);
    QStringList caption{lab::subjectOf(findings)};
    if (std::ranges::any_of(findings.comparisons, &lab::Comparison::paired)) {
        caption << Core::tr("Paired runs get Wilcoxon's signed-rank test.");
    }
    if (!allPaired) {
        caption << Core::tr("Unpaired runs get the Mann-Whitney test.");
    }
    caption << Core::tr(
        "p is two-sided, with Holm's correction over all rows; clear differences are in bold. A12 is the chance that a run of a is above a run of b.");
    ShownTable table =
        tableByPanel(findings, "tests", caption.join(u' '),
                     {Core::tr("a"), Core::tr("b"), allPaired ? Core::tr("Pairs") : Core::tr("Runs"),
                      Core::tr("Median a"), Core::tr("Median b"), Core::tr("A12 (95 %)"), Core::tr("Holm p")});
    const auto share = [](double value) { return textLocale().toString(value, 'f', 2); };
    for (const lab::Comparison& test : findings.comparisons) {
        const int decimals = decimalsIn(findings, test.panel);
        const lab::EffectSize& effect = test.effect;
        std::vector<ShownCell>& row = addRowOfPanel(table, findings, test.panel);
        row.insert(
            row.end(),
            {{findings.layout.groups[test.groupA].words},
             {findings.layout.groups[test.groupB].words},
             test.countA == test.countB
                 ? countCell(test.countA)
                 : ShownCell{Core::tr("%1 and %2").arg(test.countA).arg(test.countB), static_cast<double>(test.countA)},
             fixedCell(test.medianA, decimals),
             fixedCell(test.medianB, decimals),
             {Core::tr("%1 (%2 to %3)").arg(share(effect.a12), share(effect.low), share(effect.high)), effect.a12},
             {lab::readableP(test.adjustedP), test.adjustedP, findings.isClear(test)}});
    }
    return table;
}

} // namespace lifebench
