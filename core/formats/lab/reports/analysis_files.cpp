#include "core/formats/lab/reports/analysis_files.h"

#include "core/formats/lab/reports/latex_tables.h"
#include "core/formats/lab/reports/verdict_file.h"
#include "core/formats/tables/data_csv.h"
#include "core/support/files.h"

#include <QDir>

#include <cmath>

namespace lifebench {

QString statisticCell(double value) {
    if (std::isinf(value)) {
        return value > 0 ? QStringLiteral("Inf") : QStringLiteral("-Inf");
    }
    return metricCell(value);
}

QByteArray testsCsv(const std::vector<lab::Comparison>& comparisons) {
    QByteArray csv = "a,b,n_a,n_b,median_a,median_b,test,statistic,p,p_holm,a12,a12_low,a12_high\n";
    for (const lab::Comparison& row : comparisons) {
        csv +=
            csvLine({textCell(row.a), textCell(row.b), QString::number(row.countA), QString::number(row.countB),
                     statisticCell(row.medianA), statisticCell(row.medianB), row.paired ? "wilcoxon" : "mann_whitney",
                     formatNumber(row.test.statistic), formatNumber(row.test.p), formatNumber(row.adjustedP),
                     formatNumber(row.effect.a12), formatNumber(row.effect.low), formatNumber(row.effect.high)});
    }
    return csv;
}

QByteArray ranksCsv(const std::vector<lab::Ranking>& rankings) {
    QByteArray csv = "within,group,n,mean_rank,test,statistic,p,critical_difference,p_exact\n";
    for (const lab::Ranking& ranking : rankings) {
        for (const lab::RankedGroup& group : ranking.groups) {
            csv += csvLine({textCell(ranking.within), textCell(group.label), QString::number(group.count),
                            formatNumber(group.meanRank), ranking.paired ? "friedman" : "kruskal_wallis",
                            formatNumber(ranking.test.statistic), formatNumber(ranking.test.p),
                            formatNumber(ranking.criticalDifference),
                            ranking.exactP ? formatNumber(*ranking.exactP) : QString()});
        }
    }
    return csv;
}

QByteArray ranksCsv(const lab::Findings& findings) {
    return ranksCsv(findings.rankings());
}

QByteArray summaryCsv(const lab::Findings& findings) {
    const bool withHits = findings.question.target || findings.question.timeToTarget;
    QByteArray csv = withHits ? "arm,n,median,q1,q3,mean,successes,ert\n" : "arm,n,median,q1,q3,mean\n";
    for (std::size_t index = 0; const lab::ArmSummary& arm : findings.arms) {
        if (!findings.layout.ownArms[index++] && arm.runs.empty()) {
            continue;
        }
        QStringList cells{textCell(arm.label), QString::number(arm.measured)};
        for (const double value : {arm.spread.median, arm.spread.lower, arm.spread.upper, arm.mean}) {
            cells << statisticCell(value);
        }
        if (withHits) {
            cells << QString::number(arm.hits->successes)
                  << (arm.hits->times.empty() ? QString() : statisticCell(arm.hits->expectedTime));
        }
        csv += csvLine(cells);
    }
    return csv;
}

void writeAnalysis(const QString& folder, const lab::Findings& findings) {
    makeFolder(folder);
    const QDir files(folder);
    QFile::remove(files.filePath("iohanalyzer.csv")); // It would pass for part of this analysis.
    writeFile(files.filePath("summary.csv"), summaryCsv(findings));
    writeFile(files.filePath("tests.csv"), testsCsv(findings.comparisons));
    writeFile(files.filePath("ranks.csv"), ranksCsv(findings));
    writeFile(files.filePath("tables.tex"), latexTables(findings));
    writeFile(files.filePath(verdictName), verdictJson(findings));
}

} // namespace lifebench
