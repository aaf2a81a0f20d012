#include "core/formats/lab/reports/experiment_tables.h"
#include "core/formats/lab/reports/ioh_table.h"
#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/own/experiment_file.h"
#include "core/lab/experiment/overrides.h"
#include "core/lab/experiment/plan.h"
#include "core/lab/verdict/verdict.h"
#include "core/models/creatures/creature_model.h"
#include "tests/support/experiments.h"
#include "tests/support/testing.h"

using namespace lifebench::lab;

namespace lifebench::testing::experiment_test {

class ExperimentTest : public QObject {
    Q_OBJECT

    static Experiment selectionMethods(std::int64_t evaluations) {
        Experiment experiment = experimentVarying(presetWith(creatures::model(), {"population=10"}),
                                                  {"selection=top_half,tournament,random_parents"});
        experiment.countsEvaluations = true;
        experiment.budget = evaluations;
        return experiment;
    }

private Q_SLOTS:
    void aSettingThatEveryArmReplacesIsNamed() {
        lab::Experiment experiment{.preset = particlePreset(), .factors = {}, .metric = {}};
        const ParameterTable& table = experiment.preset.model->info().parameters;
        experiment.factors = {lab::factorFromText(table, "law=linear,core"),
                              lab::factorFromText(table, "rules[0][1]=0,1"),
                              {{}, {{"own", {{"friction", 0.5}}}, {"the preset's", {}}}}};
        Changes requested;
        for (const char* text : {"law=core", "count=9", "rules[0][1]=1", "rules[1][1]=1", "friction=0.1"}) {
            requested.push_back(changeFromText(table, text));
        }
        QCOMPARE(lab::overriddenByArms(experiment, requested), (QStringList{"law", "rules[0][1]"}));
    }

    void armsAreEveryCombination() {
        const Experiment experiment =
            experimentVarying(particlePreset(), {"rules[0][1]=-0.1:0.2:0.1", "law=core,linear"});
        QCOMPARE(experiment.armCount(), 8U);
        QCOMPARE(experiment.label(1) + ", " + experiment.label(7), "0 core, 0.2 linear");
        QCOMPARE(experiment.presetOf(3).parameters.table("rules").at(0, 1), 0.2);
        QCOMPARE(experiment.presetOf(0).seed, experiment.presetOf(7).seed);
        QVERIFY(experiment.presetOf(0).seed != experiment.presetOf(8).seed);
        QVERIFY(experiment.presetOf(0).parameters == experiment.presetOf(8).parameters);
        QCOMPARE(experimentFile(openBytes(experimentFile(experiment), {}).experiment.value()),
                 experimentFile(experiment));
    }

    void faultsAreRefusedBeforeAnythingRuns() {
        const auto message = [](const QStringList& factors) {
            return refusal([&] { experimentVarying(particlePreset(), factors); });
        };
        VERIFY_CONTAINS(message({"count=1:1000:1", "width=1:1000:1"}), "2000000 runs");
        VERIFY_CONTAINS(message({"count=1:1e12:1"}), "1000000000000 values");
        VERIFY_CONTAINS(message({"friction=0.5:1.5:0.5"}), "arm \"1.5\": friction is 1.5");
        VERIFY_CONTAINS(message({"friction=0:1:-0.1"}), "lead away from its end");
        VERIFY_CONTAINS(message({"friction=1:0:0"}), "must not be 0");
        QCOMPARE(numberRange(0.3, 0, 0.1), (NumberList{0.3, 0.2, 0.1, 0}));
        QCOMPARE(numberRange(0.3, 0, -0.1), (NumberList{0.3, 0.2, 0.1, 0}));
        VERIFY_CONTAINS(message({"dt=1,2", "dt=3"}), "dt is varied twice");
        VERIFY_CONTAINS(refusal([] { selectionMethods(9).check(); }), "does not cover the first generation");
    }

    void everyRunEndsExactlyOnTheBudget() {
        const Experiment experiment = selectionMethods(73);
        const Results results = resultsOf(experiment);
        for (const auto& result : results) {
            QCOMPARE(result->finalValue(u"evaluations"), 73);
            QCOMPARE(result->bestIndividual.score, result->finalValue(u"best_distance"));
            QCOMPARE(result->byEvaluations.rowCount(), 8U);
            QCOMPARE(result->byEvaluations.row(0)[2],
                     results[experiment.repeatOf(result->run) * 3]->byEvaluations.row(0)[2]);
            const RunRecord again = rerun(experiment, result->run, {});
            QVERIFY(again.history.table() == result->bySteps);
            QCOMPARE(replay(again).record().state, again.state);
        }
    }

    /// What is recorded part way through a generation is what a run with that budget ends on.
    void theSeriesIsTheBestSoFarAtEachCount() {
        const Results longer = resultsOf(selectionMethods(70));
        for (std::size_t point = 1; point < 6; ++point) {
            const auto count = static_cast<std::int64_t>(point + 1) * 10;
            for (const auto& shorter : resultsOf(selectionMethods(count))) {
                QCOMPARE(longer[shorter->run]->byEvaluations.row(point)[1], count);
                QCOMPARE(longer[shorter->run]->byEvaluations.row(point)[2], shorter->finalValue(u"best_distance"));
            }
        }
    }

    void tablesHaveTheirColumns() {
        Experiment experiment = selectionMethods(30);
        experiment.audit = true;
        const Results results = resultsOf(experiment);
        QVERIFY(runsCsv(experiment, results).startsWith("arm,repeat,seed,selection,evaluations,best_distance,"));
        QVERIFY(seriesCsv(experiment, results).startsWith("arm,repeat,evaluations,best_distance,"));
        QVERIFY(iohAnalyzerCsv(experiment, results)
                    .startsWith("evaluations,best_distance,environment,algorithm,dimension,run\n"));
        VERIFY_CONTAINS(iohAnalyzerCsv(experiment, results), ",flat,tournament,1,2\n");
        QVERIFY(results[0]->bestIndividual.auditedScore != 0);

        const Experiment steps = experimentVarying(particlePreset({"count=30"}), {"noise=0,0"});
        const Results same = resultsOf(steps);
        QCOMPARE(same[0]->finalValue(u"step"), 15);
        VERIFY_CONTAINS(verdictText(verdictOf({steps, same})), "Too few repeats");
    }

    void everySettingWithoutEffectIsNamed() {
        const auto idle = [](const QStringList& factors) {
            return idleSettings(experimentVarying(particlePreset(), factors)).join(u' ');
        };
        VERIFY_CONTAINS(idle({"decay=1,2"}), "decay has no effect under the other settings");
        VERIFY_CONTAINS(idle({"decay=1,2", "law=core,exponential"}), "decay has no effect with core,");
        QCOMPARE(idle({"decay=1,2", "law=exponential"}), "");
        Experiment listed = experimentVarying(particlePreset(), {});
        listed.factors = {
            {{}, {{"idle", {{"decay", 2.0}}}, {"used", {{"decay", 2.0}, {"law", QString("exponential")}}}}}};
        QCOMPARE(idleSettings(listed), QStringList{"decay has no effect in the arm \"idle\"."});
    }

    void theRepeatsThatADesignNeedsAreKnownBeforehand() {
        Experiment experiment = experimentVarying(
            presetWith(creatures::model(), {}),
            {"selection=top_half,tournament,roulette,rank,random_parents,random_search", "environment=flat,moon"});
        QCOMPARE(neededRepeats(experiment), 11);
        QCOMPARE(neededRepeats(experiment, true), 9);
        experiment.repeats = 10;
        VERIFY_CONTAINS(designWarnings(experiment).join(u' '), "at least 11");
        experiment.repeats = 11;
        QCOMPARE(designWarnings(experiment), QStringList());
        QCOMPARE(neededRepeats(experimentVarying(particlePreset(), {"noise=0,1"})), 6);
    }

    void armsHaveReadableNames() {
        Experiment experiment =
            experimentVarying(presetWith(creatures::model(), {}), {"tournament_size=5,5", "environment=flat,moon"});
        QCOMPARE(armName(experiment, 2), "Tournament size 5, Moon");
        QCOMPARE(armName(experiment, 1, Naming::Keys), "tournament_size=5 (2), flat");
        experiment.factors[0].levels[1].name = "Twin";
        const Experiment again = openBytes(experimentFile(experiment), {}).experiment.value();
        QCOMPARE(armName(again, 3), "Twin, Moon");
        QCOMPARE(again.label(3), "5 (2) moon");
        const Layout layout({again}, {});
        QCOMPARE(layout.groupNamed("Twin"), 1U);
        QCOMPARE(layout.groupNamed("5 moon"), 0U);
        VERIFY_CONTAINS(refusal([&] { std::ignore = layout.groupNamed("moon"); }), "5, 5 (2)");
    }

    /// Every step is followed by a pause, in which the batch has returned.
    void aBatchGoesOnWhereItWasPaused() {
        int starts = 0;
        Interrupt pause;
        Batch<std::size_t> batch(3, [&](std::size_t index) {
            ++starts;
            return [&pause, index, steps = 0](const Interrupt&) mutable {
                pause.request();
                return ++steps < 4 ? std::nullopt : std::optional(index);
            };
        });
        std::vector<std::size_t> finished;
        int stretches = 1;
        withThreads(1, [&] {
            for (; !batch.run(pause, [&](std::size_t index) { finished.push_back(index); }); ++stretches) {
                pause.clear();
            }
        });
        QCOMPARE(finished, (std::vector<std::size_t>{0, 1, 2}));
        QCOMPARE(starts, 3);
        QCOMPARE(stretches, 12);
    }

    void pausesChangeNoResult() {
        const Experiment experiment = selectionMethods(60);
        Results results(experiment.runCount());
        Batch<RunResult> batch = batchOf(experiment, missingRuns(results));
        for (int microseconds = 0; finishedCount(results) < results.size(); microseconds += 100) {
            Interrupt pause;
            pause.request(std::chrono::microseconds(microseconds));
            batch.run(pause,
                      [&](const RunResult& result) { results[result.run] = std::make_shared<RunResult>(result); });
        }
        QCOMPARE(seriesCsv(experiment, results), seriesCsv(experiment, resultsOf(experiment)));
    }

    void armsMayHaveDifferentMetrics() {
        Preset flock = builtInPreset("floys-evolving");
        flock.change({{"generation_steps", 5.0}});
        const Experiment experiment = experimentVarying(flock, {"evolving=false,true"});
        const Results results = resultsOf(experiment);
        const QByteArrayList lines = runsCsv(experiment, results).split('\n');
        QVERIFY(lines[0].contains(",bites,") && lines[1].endsWith(",,,") && !lines[2].contains(",,"));
        QCOMPARE(lines[1].count(','), lines[0].count(','));
        QCOMPARE(Findings(experiment, results).arms[0].measured, 0U);
        QCOMPARE(Findings(experiment, results, {.metric = "polarization"}).comparisons.size(), 1U);
    }

    void iohAnalyzerGetsEachCountOnce() {
        Preset flock = builtInPreset("floys-evolving");
        flock.change({{"generation_steps", 6.0}, {"sample_interval", 1.0}, {"count", 8.0}});
        const Experiment experiment = experimentVarying(flock, {});
        QStringList counts;
        for (const QString& line : QString(iohAnalyzerCsv(experiment, resultsOf(experiment))).split(u'\n')) {
            counts << line.section(u',', 0, 0);
        }
        QCOMPARE(counts.join(u' '), "evaluations 8 16 8 16 ");
    }
};

LIFEBENCH_SUITE(ExperimentTest)

} // namespace lifebench::testing::experiment_test

#include "experiment_test.moc"
