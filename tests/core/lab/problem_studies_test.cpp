#include "core/formats/lab/analysis_files.h"
#include "core/formats/lab/experiment_tables.h"
#include "core/formats/lab/ioh_table.h"
#include "core/formats/lab/journal.h"
#include "core/lab/reuse.h"
#include "core/lab/verdict.h"
#include "core/models/models.h"
#include "tests/support/experiments.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

using namespace lifebench::lab;

/// Experiments on test problems, whose runs are quick and whose answers are known.
class ProblemStudiesTest : public QObject {
    Q_OBJECT

    static Experiment study(const QStringList& settings, const QStringList& factors, std::int64_t evaluations) {
        Experiment experiment = experimentVarying(presetWith(modelNamed("problems"), settings), factors);
        experiment.countsEvaluations = true;
        experiment.budget = evaluations;
        return experiment;
    }

    const QStringList m_onePlusOne{"population=1", "selection=random_parents", "survival=plus", "crossover=false"};

private Q_SLOTS:
    void aFormulaIsOneValue() {
        const Experiment experiment = study({"problem=formula", "length=2"}, {"fitness=min(x1,x2),x1>0?x2:0"}, 100);
        QCOMPARE(experiment.label(0) + " | " + experiment.label(1), "min(x1,x2) | x1>0?x2:0");
    }

    void anArmThatCannotRunIsRefusedWithItsReason() {
        const QString message = refusal([] { study({"children=5"}, {"survival=plus,comma"}, 100); });
        VERIFY_CONTAINS(message, "arm \"comma\": ");
        VERIFY_CONTAINS(message, "children");
    }

    void aRunThatIsNeverSolvedRanksLast() {
        Experiment experiment = study({"length=30", "population=20"}, {"selection=random_search,tournament"}, 1500);
        experiment.repeats = 6;
        const Results results = resultsOf(experiment);
        QVERIFY(!runsCsv(experiment, results).toLower().contains("inf"));
        const Findings findings(experiment, results, {.metric = "solved_at"});
        VERIFY_CONTAINS(summaryCsv(findings), "\nrandom_search,6,Inf,Inf,Inf,Inf\n");
        VERIFY_CONTAINS(verdict(findings, Naming::Keys).front(), "tournament beat random_search in 6 of 6");
        // The improvements and the model's own count are two ways to the same times.
        const Findings timed(experiment, results, {.target = 30, .timeToTarget = true});
        QCOMPARE(timed.arms[1].finals, findings.arms[1].finals);
        QCOMPARE(timed.arms[1].hits->expectedTime, findings.arms[1].mean);
    }

    void armsThatAllSolveTheProblemAreNotCalledAlikeOrFreeOfPressure() {
        Experiment experiment = study({"length=24", "population=30"},
                                      {"selection=top_half,tournament,rank,truncation,random_search"}, 2000);
        experiment.repeats = 12;
        const Results results = resultsOf(experiment);
        const QString atTheEnd = verdict({experiment, results}, Naming::Keys).join(u' ');
        VERIFY_CONTAINS(atTheEnd, "compare their time");
        QVERIFY2(!atTheEnd.contains("Pressure"), qPrintable(atTheEnd));
        const QString inTime = verdict({experiment, results, {.timeToTarget = true}}, Naming::Keys).join(u' ');
        VERIFY_CONTAINS(inTime, "Pressure accounts for the order");
        QVERIFY2(!inTime.contains("compare their time"), qPrintable(inTime));
    }

    void aLargerFirstGenerationNeedsNoOldRunAgain() {
        const QStringList settings{"length=20", "selection=top_half"};
        const Experiment before = study(settings, {"population=20,30"}, 700);
        const Experiment after = study(settings, {"population=20,30,44"}, 700);
        Results fresh = resultsOf(after);
        fresh[2] = fresh[5] = nullptr;
        QVERIFY(std::isfinite(fresh[0]->finalValue(solvedMetric)));
        QCOMPARE(seriesCsv(after, carriedOver(before, resultsOf(before), after)), seriesCsv(after, fresh));
    }

    void aLongRunLeavesAShortResult() {
        for (const bool countsEvaluations : {true, false}) {
            Experiment experiment = study(m_onePlusOne + QStringList{"length=20"}, {}, 100'000);
            experiment.repeats = 1;
            experiment.countsEvaluations = countsEvaluations;
            const RunResult result = *resultsOf(experiment).front();
            QCOMPARE(result.finalValue(countsEvaluations ? u"evaluations" : u"step"), 100'000);
            QVERIFY(result.bySteps.rowCount() > 500 && result.bySteps.rowCount() <= 1026);
            QVERIFY(journalLine({}, 0, result).size() < 200'000);
            QCOMPARE(static_cast<double>(result.improvements.back().evaluations), result.finalValue(solvedMetric));
        }
    }

    void iohAnalyzerGetsEveryImprovementAtSharedCounts() {
        const Experiment experiment = study(m_onePlusOne + QStringList{"length=20"}, {"problem=onemax"}, 300);
        const Results results = resultsOf(experiment);
        const QString table = iohAnalyzerCsv(experiment, results);
        QMap<QString, QList<int>> counts;
        for (const QString& line : table.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            counts[line.section(u',', -1)] << line.section(u',', 0, 0).toInt();
        }
        QCOMPARE(counts["1"], counts["2"]);
        QVERIFY(std::adjacent_find(counts["1"].begin(), counts["1"].end(), std::greater_equal()) == counts["1"].end());
        QVERIFY(results[1]->improvements.size() > 3);
        for (const Improvement& each : results[1]->improvements) {
            VERIFY_CONTAINS(table, QString("\n%1,%2,onemax,base,20,2\n").arg(each.evaluations).arg(each.score));
        }
    }
};

LIFEBENCH_SUITE(ProblemStudiesTest)

} // namespace lifebench::testing

#include "problem_studies_test.moc"
