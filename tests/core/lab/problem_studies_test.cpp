#include "core/formats/lab/journal.h"
#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/lab/reports/experiment_tables.h"
#include "core/formats/lab/reports/ioh_table.h"
#include "core/lab/experiment/reuse.h"
#include "core/lab/verdict/verdict.h"
#include "core/models/models.h"
#include "tests/support/experiments.h"
#include "tests/support/testing.h"

namespace lifebench::testing::problem_studies_test {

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
        QCOMPARE(runsCsv(experiment, results).count(",Inf,"), 6);
        const Findings findings(experiment, results, {.metric = "solved_at"});
        VERIFY_CONTAINS(summaryCsv(findings), "\nrandom_search,6,Inf,Inf,Inf,Inf\n");
        VERIFY_CONTAINS(verdictOf(findings).panels.at(0).headline,
                        "Tournament is fastest, with 6 successes in 6 runs against 0");
        // The improvements and the model's own count are two ways to the same times.
        const Findings timed(experiment, results, {.target = 30, .timeToTarget = true});
        QCOMPARE(timed.arms[1].finals, findings.arms[1].finals);
        QCOMPARE(timed.arms[1].hits->expectedTime, findings.arms[1].mean);
    }

    void armsThatAllSolveTheProblemAreNotCalledAlikeOrFreeOfPressure() {
        Experiment experiment = study({"length=24", "population=30"}, {"tournament_size=2,3,4,6,10,20"}, 2000);
        experiment.repeats = 12;
        const Results results = resultsOf(experiment);
        const QString atTheEnd = verdictText(verdictOf({experiment, results}));
        VERIFY_CONTAINS(atTheEnd, "compare their time");
        QVERIFY2(!atTheEnd.contains("pressure"), qPrintable(atTheEnd));
        const QString inTime = verdictText(verdictOf({experiment, results, {.timeToTarget = true}}));
        VERIFY_CONTAINS(inTime, "goes with more pressure");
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
            QVERIFY(journalLine(experiment, result).size() < 200'000);
            QCOMPARE(static_cast<double>(result.improvements.back().evaluations), result.finalValue(solvedMetric));
        }
    }

    void withoutAnOptimumTheTimeNeedsATarget() {
        const Experiment experiment =
            study({"length=8", "k=2", "population=10"}, {"elite=0,1", "problem=formula,onemax"}, 50);
        const Verdict mixed = verdictOf({experiment, resultsOf(experiment), {.timeToTarget = true}});
        VERIFY_CONTAINS(mixed.panels.at(0).headline, "needs a target");
        const Experiment unknown = study({"problem=formula", "length=2", "population=10"}, {"elite=0,1"}, 50);
        VERIFY_CONTAINS(refusal([&] { Findings(unknown, resultsOf(unknown), {.timeToTarget = true}); }), "--target");
    }

    void proportionalSelectionWithoutWeightsIsCautioned() {
        const auto cautioned = [](const QString& formula) {
            const Experiment experiment = study({"problem=formula", "length=2", "population=10", "fitness=" + formula},
                                                {"selection=proportional,rank"}, 100);
            return std::ranges::count(verdictOf({experiment, resultsOf(experiment)}).cautions, "zero_weights",
                                      &Caution::code);
        };
        QCOMPARE(cautioned("0.001-x1^2-x2^2"), 1);
        QCOMPARE(cautioned("100-x1^2"), 0);
    }

    void iohAnalyzerTakesAnInstanceForAFunction() {
        const Experiment experiment =
            study({"problem=nk", "length=8", "k=2", "population=10"}, {"instance=1,2", "selection=rank,roulette"}, 30);
        const QString table = iohAnalyzerCsv(experiment, resultsOf(experiment));
        VERIFY_CONTAINS(table, ",nk instance=1,rank,8,1\n");
        VERIFY_CONTAINS(table, ",nk instance=2,roulette,8,2\n");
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

} // namespace lifebench::testing::problem_studies_test

#include "problem_studies_test.moc"
