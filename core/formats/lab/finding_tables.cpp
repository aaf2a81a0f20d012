#include "core/formats/lab/finding_tables.h"

#include "core/lab/arm_names.h"
#include "core/lab/readable_numbers.h"

#include <QLocale>

#include <cmath>

namespace lifebench {
namespace {

/// "Distance: best (m)"
QString titleWithUnit(const MetricSpec& metric) {
    const QString unit = metric.unit.text();
    return unit.isEmpty() ? lab::metricTitle(metric) : Core::tr("%1 (%2)").arg(lab::metricTitle(metric), unit);
}

/// What was compared, after how much, and which way is better.
QString subjectOf(const lab::Findings& findings) {
    const lab::Experiment& experiment = findings.experiment;
    QStringList said{(experiment.countsEvaluations ? Core::tr("%1, in runs of %2 evaluations.")
                                                   : Core::tr("%1, in runs of %2 steps."))
                         .arg(titleWithUnit(findings.compared), QLocale().toString(qint64{experiment.budget})),
                     findings.compared.better == Better::Higher ? Core::tr("Higher is better.")
                                                                : Core::tr("Lower is better.")};
    if (findings.question.target) {
        said << Core::tr("The target is %1 in “%2”.")
                    .arg(lab::readableNumber(*findings.question.target, 10), titleWithUnit(findings.metric));
    }
    return said.join(u' ');
}

/// With a first column for the panel, if there are several.
ShownTable tableByPanel(const lab::Findings& findings, const QString& caption, const QStringList& header) {
    QStringList titles;
    for (std::size_t factor = 1; factor < findings.experiment.factors.size(); ++factor) {
        titles << lab::factorTitle(findings.experiment, factor);
    }
    return {caption, titles.isEmpty() ? header : QStringList{lab::listOf(titles)} + header, {}, !titles.isEmpty()};
}

std::vector<ShownCell>& addRowOfPanel(ShownTable& table, const lab::Findings& findings, std::size_t panel) {
    table.rows.emplace_back();
    if (table.startsWithPanel) {
        table.rows.back().push_back({lab::panelName(findings.experiment, panel)});
    }
    return table.rows.back();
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

ShownCell rankCell(const std::optional<lab::Ranking>& ranking, std::size_t group) {
    const std::vector<lab::RankedGroup> order = ranking ? ranking->bestFirst() : std::vector<lab::RankedGroup>();
    for (const lab::RankedGroup& ranked : order) {
        if (ranked.group == group) {
            return {lab::readableFixed(ranked.meanRank, 2), ranked.meanRank,
                    ranked.meanRank == order.front().meanRank && ranked.meanRank < order.back().meanRank};
        }
    }
    return {};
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
        row.push_back(arm.runs.empty()
                          ? ShownCell()
                          : ShownCell{Core::tr("%L1 %").arg(100 * arm.shareKept, 0, 'f', 0), arm.shareKept});
        row.push_back(shareCell(arm.runsKeeping, arm.runs.size()));
    }
    if (pressure) {
        row.push_back(fixedCell(arm.pressure.median, 2));
    }
}

} // namespace

ShownTable summaryTable(const lab::Findings& findings) {
    const lab::Experiment& experiment = findings.experiment;
    const bool hits = showsHits(findings);
    const bool pressure = findings.hasPressure();
    QStringList caption{subjectOf(findings), Core::tr("The best mean rank is in bold.")};
    QStringList header{lab::factorTitle(experiment, 0), Core::tr("Runs"), Core::tr("Median"), Core::tr("Quartiles"),
                       Core::tr("Mean rank")};
    if (hits) {
        header << Core::tr("Hits") << Core::tr("ERT");
        caption << (findings.question.target
                        ? Core::tr("Hits are the runs that reached the target; ERT is the expected running time.")
                        : Core::tr("Hits are the runs that reached the optimum; ERT is the expected running time."));
    }
    if (experiment.audit) {
        header << Core::tr("Kept") << Core::tr("Passed");
        caption << Core::tr(
            "Kept is the median share of a champion's score that is left at an eighth of the time step; "
            "a run has passed if it keeps four fifths.");
    }
    if (pressure) {
        header << Core::tr("Pressure");
    }
    ShownTable table = tableByPanel(findings, caption.join(u' '), header);
    for (std::size_t panel = 0; panel < findings.panels.size(); ++panel) {
        const int decimals = decimalsIn(findings, panel);
        for (std::size_t group = 0; group < experiment.groupCount(); ++group) {
            const lab::ArmSummary& arm = findings.arms[findings.panels[panel].arms[group]];
            const QString quartiles = Core::tr("%1 to %2")
                                          .arg(lab::readableFixed(arm.spread.lower, decimals),
                                               lab::readableFixed(arm.spread.upper, decimals));
            std::vector<ShownCell>& row = addRowOfPanel(table, findings, panel);
            row.insert(row.end(), {{lab::groupName(experiment, group)},
                                   countCell(arm.measured),
                                   fixedCell(arm.spread.median, decimals),
                                   {arm.measured == 0 ? QString() : quartiles, arm.spread.lower},
                                   rankCell(findings.panels[panel].ranking, group)});
            addOptionalCells(row, arm, hits, experiment.audit, pressure);
        }
    }
    return table;
}

ShownTable ranksTable(const lab::Findings& findings) {
    constexpr std::size_t mostColumns = 8;
    const std::size_t panels = findings.panels.size();
    std::vector<const std::optional<lab::Ranking>*> rankings;
    QStringList header{lab::factorTitle(findings.experiment, 0)};
    for (std::size_t panel = 0; panel < panels && panels > 1 && panels <= mostColumns; ++panel) {
        rankings.push_back(&findings.panels[panel].ranking);
        header << lab::panelName(findings.experiment, panel);
    }
    rankings.push_back(&findings.overall);
    header << (panels > 1 ? Core::tr("Overall") : Core::tr("Mean rank"));
    QStringList caption{subjectOf(findings), Core::tr("Mean ranks over paired runs, with Friedman's test and Nemenyi's "
                                                      "critical difference (CD); rank 1 is the best.")};
    for (qsizetype column = 1; const std::optional<lab::Ranking>* ranking : rankings) {
        if (*ranking) {
            const QString figures =
                Core::tr("%1, CD = %2.")
                    .arg(lab::pEquals((*ranking)->test.p), lab::readableFixed((*ranking)->criticalDifference, 2));
            caption << (panels > 1 ? Core::tr("%1: %2").arg(header[column], figures) : figures);
        }
        ++column;
    }
    ShownTable table{caption.join(u' '), header};
    for (std::size_t group = 0; group < findings.experiment.groupCount(); ++group) {
        std::vector<ShownCell> row{{lab::groupName(findings.experiment, group)}};
        for (const std::optional<lab::Ranking>* ranking : rankings) {
            row.push_back(rankCell(*ranking, group));
        }
        if (std::any_of(row.begin() + 1, row.end(), [](const ShownCell& cell) { return !cell.text.isEmpty(); })) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

ShownTable testsTable(const lab::Findings& findings) {
    ShownTable table = tableByPanel(
        findings,
        subjectOf(findings) + u' ' +
            Core::tr(
                "Wilcoxon's signed-rank test, two-sided, with Holm's correction over all rows; clear differences are "
                "in bold. A12 is the chance that a run of a is above a run of b."),
        {Core::tr("a"), Core::tr("b"), Core::tr("Pairs"), Core::tr("Median a"), Core::tr("Median b"),
         Core::tr("A12 (95 %)"), Core::tr("Holm p")});
    const auto share = [](double value) { return QLocale().toString(value, 'f', 2); };
    for (const lab::Comparison& test : findings.comparisons) {
        const int decimals = decimalsIn(findings, test.panel);
        const lab::EffectSize& effect = test.effect;
        std::vector<ShownCell>& row = addRowOfPanel(table, findings, test.panel);
        row.insert(row.end(), {{lab::groupName(findings.experiment, test.groupA)},
                               {lab::groupName(findings.experiment, test.groupB)},
                               countCell(test.countA),
                               fixedCell(test.medianA, decimals),
                               fixedCell(test.medianB, decimals),
                               {Core::tr("%1 (%2 to %3)").arg(share(effect.a12), share(effect.low), share(effect.high)),
                                effect.a12},
                               {lab::readableP(test.adjustedP), test.adjustedP, test.isClear()}});
    }
    return table;
}

} // namespace lifebench
