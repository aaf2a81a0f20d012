#include "core/formats/lab/experiment_tables.h"
#include "core/formats/open.h"
#include "core/formats/own/experiment_file.h"
#include "core/lab/overrides.h"
#include "core/models/creatures/creature_model.h"
#include "tests/support/testing.h"

using namespace lifebench::lab;

namespace lifebench::testing {

class ExperimentTest : public QObject {
    Q_OBJECT

    static Experiment varying(const Preset& preset, const QStringList& factors) {
        Experiment experiment{
            .preset = preset, .factors = {}, .repeats = 2, .budget = 15, .metric = preset.mainMetric()};
        for (const QString& text : factors) {
            experiment.factors.push_back(factorFromText(preset.model->info().parameters, text));
        }
        experiment.check();
        return experiment;
    }

    static Experiment selectionMethods(std::int64_t evaluations) {
        Experiment experiment = varying(presetWith(creatures::model(), {"population=10"}),
                                        {"selection=top_half,tournament,random_parents"});
        experiment.countsEvaluations = true;
        experiment.budget = evaluations;
        return experiment;
    }

    static Results resultsOf(const Experiment& experiment) {
        Results results(experiment.runCount());
        std::vector<std::size_t> runs(results.size());
        std::iota(runs.begin(), runs.end(), 0);
        runAll(experiment, runs, {Interrupt(), [&](const RunResult& result) {
                                      results[result.run] = std::make_shared<RunResult>(result);
                                  }});
        return results;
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
        const Experiment experiment = varying(particlePreset(), {"rules[0][1]=-0.1:0.2:0.1", "law=core,linear"});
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
            return refusal([&] { varying(particlePreset(), factors); });
        };
        VERIFY_CONTAINS(message({"count=1:1000:1", "width=1:1000:1"}), "2000000 runs");
        VERIFY_CONTAINS(message({"count=1:1e12:1"}), "1000000000000 values");
        VERIFY_CONTAINS(message({"friction=0.5:1.5:0.5"}), "arm \"1.5\": friction is 1.5");
        VERIFY_CONTAINS(message({"friction=1:0:0.1"}), "must rise");
        VERIFY_CONTAINS(varying(particlePreset(), {"decay=1,2"}).warnings().join(u' '), "decay has no effect");
        QVERIFY(varying(particlePreset(), {"decay=1,2", "law=core,exponential"}).warnings().isEmpty());
        VERIFY_CONTAINS(message({"dt=1,2", "dt=3"}), "dt is varied twice");
        VERIFY_CONTAINS(refusal([] { selectionMethods(9).check(); }), "does not cover the first generation");
    }

    void everyRunEndsExactlyOnTheBudget() {
        const Experiment experiment = selectionMethods(73);
        const Results results = resultsOf(experiment);
        for (const auto& result : results) {
            QCOMPARE(result->finalValue("evaluations"), 73);
            QCOMPARE(result->trophy.score, result->finalValue("best_distance"));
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
                QCOMPARE(longer[shorter->run]->byEvaluations.row(point)[2], shorter->finalValue("best_distance"));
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
                    .startsWith("evaluations,best_distance,environment,algorithm,dimension,run\n10,"));
        VERIFY_CONTAINS(iohAnalyzerCsv(experiment, results), ",flat,tournament,1,2\n");
        QVERIFY(results[0]->trophy.auditedScore != 0);

        const Experiment steps = varying(particlePreset({"count=30"}), {"noise=0,0"});
        const Results same = resultsOf(steps);
        QCOMPARE(same[0]->finalValue("step"), 15);
        VERIFY_CONTAINS(compareArms(steps, same)[0].sentence(Better::Higher),
                        "no clear difference between 0 and 0 (2)");
    }
};

LIFEBENCH_SUITE(ExperimentTest)

} // namespace lifebench::testing

#include "experiment_test.moc"
