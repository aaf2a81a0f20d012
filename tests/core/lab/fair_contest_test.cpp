#include "core/formats/lab/experiment_job.h"
#include "core/formats/lab/experiment_request.h"
#include "core/formats/lab/shard_merge.h"
#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/lab/experiment/grounds.h"
#include "core/lab/experiment/reuse.h"
#include "core/lab/verdict/verdict.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "tests/support/experiments.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <set>

namespace lifebench::testing::fair_contest_test {

using namespace lifebench::lab;

/// Tuning, a landscape for each repeat, tests on unseen ground, and stopping early.
class FairContestTest : public QObject {
    Q_OBJECT

    static ExperimentRequest request(const QStringList& settings, const QStringList& varied, qint64 repeats,
                                     qint64 evaluations, const QString& preset = "problems") {
        return {.world = {.source = preset, .assignments = settings},
                .varied = varied,
                .repeats = repeats,
                .budget = evaluations,
                .countsEvaluations = true};
    }

    static Experiment made(const ExperimentRequest& wanted) {
        QStringList notices;
        return experimentOf(wanted, notices);
    }

    static QString refusalOf(const ExperimentRequest& wanted) {
        try {
            made(wanted);
        } catch (const InputError& error) {
            return error.message();
        }
        return {};
    }

    static ExperimentRequest smallTuning() {
        ExperimentRequest wanted =
            request({"length=20", "population=40"}, {"selection=tournament,rank,truncation"}, 4, 400);
        wanted.tuningRuns = 15;
        return wanted;
    }

    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }

    /// Returns how many runs it made. It is cancelled after `most`.
    std::size_t runInto(const QString& name, const Experiment& experiment, Shard shard = {}, std::size_t most = maxRuns,
                        Takeover takeover = Takeover::Resume) const {
        ExperimentFolder folder(path(name), experiment, shard, takeover);
        Job job;
        std::size_t runs = 0;
        makeMissingRuns(folder, job, {.onRun = [&](const auto& /*result*/, bool /*isReported*/) {
                            if (++runs == most) {
                                job.cancel();
                            }
                        }});
        return runs;
    }

    [[nodiscard]] QMap<QString, QByteArray> filesIn(const QString& name) const {
        QMap<QString, QByteArray> files;
        for (const QFileInfo& file : QDir(path(name)).entryInfoList(QDir::Files)) {
            files[file.fileName()] = readFile(file.filePath());
        }
        return files;
    }

    static bool cautions(const Study& study, const QString& code, const Question& question = {}) {
        return std::ranges::count(verdictOf(Findings(study, question)).cautions, code, &Caution::code) > 0;
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private Q_SLOTS:
    // Each request also has a fault that a look at its arms would name, or more values than memory holds.
    void aDesignThatIsTooLargeIsRefusedUnmade() {
        const QString million = "instance=1:1000000:1";
        VERIFY_CONTAINS(refusalOf(request({}, {million}, 30, 1)), "30000000 runs (1000000 arms x 30 repeats)");
        VERIFY_CONTAINS(refusalOf(request({}, {"instance=1:101:1", "length=1:9901:1"}, 1, 1)), "1000001 runs");
        VERIFY_CONTAINS(refusalOf(request({}, QStringList(100, million), 1, 1)), "at most 1000000 are allowed");
        VERIFY_CONTAINS(refusalOf(request({}, {million + QString(",1:1000000:1").repeated(9999)}, 1, 1)),
                        "at most 1000000 are allowed");
        ExperimentRequest wanted = request({}, {million}, 1, 1);
        wanted.tuningRuns = 2;
        VERIFY_CONTAINS(refusalOf(wanted), "tuning would take more than 1000000 runs");
        wanted = request({}, {}, 1, 1);
        wanted.tested = QStringList(2, "instance=1:1000:1");
        VERIFY_CONTAINS(refusalOf(wanted), "1000000 tests, but at most 1000");

        QCOMPARE(made(request({}, {"instance=1:4:1"}, 250'000, 100)).runCount(), 1'000'000U);
        wanted = request({}, {"instance=1:4:1", "instance=2:4:1"}, 250'000, 100);
        wanted.extends = true;
        QCOMPARE(made(wanted).runCount(), 1'000'000U);
        Experiment stored = made(request({}, {"instance=1:4:1"}, 1, 100));
        stored.factors.resize(32, stored.factors.front()); // The count of its arms overflows to 0.
        stored.metric.clear();
        stored.fillInMetrics();
        VERIFY_CONTAINS(refusal([&] { stored.check(); }), "at most 1000000 are allowed");
    }

    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aRaceTakesJustItsRuns() {
        for (std::size_t runs = TuningPlan::fewestRuns; runs <= 300; ++runs) {
            std::size_t taken = 0;
            Round last{runs + 1, 0};
            for (const Round& round : roundsFor(runs, runs)) {
                QVERIFY(round.candidates >= 2 && round.candidates < last.candidates && round.seeds > last.seeds);
                taken += round.candidates * (round.seeds - last.seeds);
                last = round;
            }
            QCOMPARE(taken, runs);
        }
    }

    void aTunedTournamentNeedsAtMostHalfTheEvaluations() {
        for (const Seed seed : {1U, 2U, 3U}) {
            ExperimentRequest wanted = request({"length=30"}, {}, 15, 2500);
            wanted.world.seed = seed;
            wanted.tuningRuns = 40;
            // The best fitness is 30 for nearly every candidate, so it is how soon that tells them apart.
            const std::vector<TunedArm> tuned = tunedArms(Findings(carriedOut(made(wanted)), {.metric = "solved_at"}));
            qInfo() << tunedArmText(tuned.at(0));
            QCOMPARE_LE(2 * tuned.at(0).after, tuned.at(0).before);
        }
    }

    void everyArmGetsTheSameRunsOnSeedsThatAreNeverReported() {
        const Study study = carriedOut(made(smallTuning()));
        for (const auto& race : study.tuning.races) {
            QCOMPARE(race->runsMade(), 15U);
            QVERIFY(race->candidates().front().settings.empty());
            for (const Stage& stage : race->stages()) {
                QVERIFY(stage.experiment.seedOf(0) > study.experiment->seedOf(maxRuns));
            }
        }
        VERIFY_CONTAINS(verdictOf(Findings(study)).subject, "tuned with 15 other runs");
        QVERIFY(!cautions(study, "untuned"));

        ExperimentRequest plain = smallTuning();
        plain.tuningRuns.reset();
        const Results untuned = resultsOf(made(plain));
        for (std::size_t run = 0; run < untuned.size(); ++run) {
            QCOMPARE(study.tuning.untuned.at(run)->bySteps, untuned[run]->bySteps);
        }
    }

    void whatMakesAnArmIsNotTuned() {
        ExperimentRequest wanted = request({"length=20"}, {"tournament_size=2,8"}, 2, 400);
        wanted.tuningRuns = 6;
        const Study study = carriedOut(made(wanted));
        QCOMPARE(study.experiment->presetOf(0).parameters.integer("tournament_size"), 2);
        QCOMPARE(study.experiment->presetOf(1).parameters.integer("tournament_size"), 8);
        wanted.tuningKeys = QStringList{"tournament_size"};
        VERIFY_CONTAINS(refusalOf(wanted), "those that can be tuned are: mutation_rate");
        wanted.tuningKeys.clear();
        wanted.countsEvaluations = false;
        VERIFY_CONTAINS(refusalOf(wanted), "needs a budget of evaluations");
    }

    void aTunedFolderIsTheSameHoweverItWasMade() {
        const Experiment experiment = made(smallTuning());
        const std::size_t all = runInto("whole", experiment);
        const QMap<QString, QByteArray> whole = filesIn("whole");
        QVERIFY(whole["tuned.csv"].startsWith(
            "arm,tournament_size,mutation_rate,population,rank_pressure,truncation\ntournament,"));
        QCOMPARE(runInto("whole", experiment), 0U);

        std::size_t inPieces = 0;
        withThreads(1, [&] {
            while (const std::size_t runs = runInto("pieces", experiment, {}, 7)) {
                inPieces += runs;
            }
        });
        QCOMPARE(inPieces, all);
        QCOMPARE(filesIn("pieces"), whole);

        for (const std::size_t count : {2U, 7U}) {
            QStringList shards;
            for (std::size_t index = 0; index < count; ++index) {
                const QString name = QStringLiteral("%1-of-%2").arg(index).arg(count);
                runInto(name, experiment, {index, count});
                shards << path(name);
            }
            const QString merged = "merged-" + QString::number(count);
            writeExperimentFolder(path(merged), mergeShards(shards));
            QCOMPARE(filesIn(merged), whole);
        }

        {
            ExperimentFolder folder(path("elsewhere"), experiment);
            for (QByteArrayList orders; !(orders = waitingOrders(folder)).isEmpty(); folder.takeStock()) {
                std::ranges::for_each(orders,
                                      [&](const QByteArray& order) { folder.addLine(carryOutOrder(order, {})); });
            }
            folder.writeTables();
        }
        QCOMPARE(filesIn("elsewhere"), whole);
    }

    void moreRepeatsKeepTheTuning() {
        ExperimentRequest wanted = smallTuning();
        runInto("study", made(wanted));
        const QByteArray chosen = filesIn("study")["tuned.csv"];
        const Study before = readExperimentFolder(path("study")).study();
        wanted.repeats = 5;
        QCOMPARE_LE(tallyOf(carriedOver(before, made(wanted))).toGo, 6U);
        QCOMPARE_LE(runInto("study", made(wanted), {}, maxRuns, Takeover::Extend), 6U);
        QCOMPARE(filesIn("study")["tuned.csv"], chosen);

        wanted.tuningRuns = 16;
        QCOMPARE(finishedCount(carriedOver(before, made(wanted)).results), 0U);
        QVERIFY_THROWS_EXCEPTION(InputError, runInto("study", made(wanted), {}, maxRuns, Takeover::Extend));
    }

    void eachRepeatHasItsOwnLandscapeInEveryArm() {
        ExperimentRequest wanted =
            request({"problem=nk", "length=12", "k=2", "population=10"}, {"selection=tournament,rank"}, 6, 50);
        QVERIFY(cautions(carriedOut(made(wanted)), "one_landscape"));
        wanted.perRepeat = "instance";
        const Experiment experiment = made(wanted);
        std::set<int> instances;
        for (std::size_t run = 0; run < experiment.runCount(); run += 2) {
            QCOMPARE(experiment.presetOf(run).parameters.integer("instance"),
                     experiment.presetOf(run + 1).parameters.integer("instance"));
            instances.insert(experiment.presetOf(run).parameters.integer("instance"));
        }
        QCOMPARE(instances.size(), 6U);
        QCOMPARE(runInto("study", experiment), 12U);
        QCOMPARE(runInto("study", experiment), 0U);
        QVERIFY(filesIn("study")["runs.csv"].startsWith("arm,repeat,seed,selection,instance,"));
        QVERIFY(!cautions(readExperimentFolder(path("study")).study(), "one_landscape"));

        wanted.world.assignments = QStringList{"population=10"};
        VERIFY_CONTAINS(refusalOf(wanted), "instance has no effect");
        wanted.perRepeat = "length";
        VERIFY_CONTAINS(refusalOf(wanted), "not its own \"length\"");
    }

    void aLaxerPrecisionIsNoFasterMethod() {
        const Study study = carriedOut(made(request({"problem=sphere", "length=3"}, {"precision=0.0001,10"}, 8, 300)));
        for (const Question& question : {Question{.metric = "solved_at"}, Question{.timeToTarget = true}}) {
            const Verdict verdict = verdictOf(Findings(study, question));
            QCOMPARE(verdict.panels.size(), 2U);
            QVERIFY(std::ranges::none_of(verdict.panels, &PanelVerdict::differ));
        }
    }

    void aTestScoresTheChampionThatIsKept() {
        ExperimentRequest wanted = request({"length=8", "population=4"}, {"selection=tournament,rank"}, 3, 12);
        wanted.tested = QStringList{"problem=leading_ones"};
        runInto("study", made(wanted));
        const Results results = readExperimentFolder(path("study")).results;
        const QJsonArray genomes = QJsonDocument::fromJson(filesIn("study")["champions.json"])["genomes"].toArray();
        QCOMPARE(genomes.size(), 6);
        for (qsizetype run = 0; run < genomes.size(); ++run) {
            const QVariantList genes = genomes[run]["genes"].toArray().toVariantList();
            const RunResult& result = *results.at(static_cast<std::size_t>(run));
            QCOMPARE(result.finalValue(u"best_fitness"), static_cast<double>(genes.count(1)));
            QCOMPARE(result.finalValue(testMetric), static_cast<double>((genes + QVariantList{0}).indexOf(0)));
        }
    }

    void aTestThatWouldMeanNothingIsRefused_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("test");
        QTest::addColumn<QString>("reason");
        QTest::newRow("no landscape") << "problems"
                                      << "instance=2,3"
                                      << "would test nothing";
        QTest::newRow("flat ground") << "creatures"
                                     << "terrain_seed=2,3"
                                     << "would test nothing";
        QTest::newRow("a method's key") << "problems"
                                        << "mutation_rate=2"
                                        << "setting of the method";
        QTest::newRow("other genomes") << "problems"
                                       << "length=50"
                                       << "genes differ";
        QTest::newRow("no champion") << "particles"
                                     << "friction=0.5"
                                     << "no champion";
    }

    void aTestThatWouldMeanNothingIsRefused() {
        QFETCH(const QString, preset);
        QFETCH(const QString, test);
        QFETCH(const QString, reason);
        VERIFY_CONTAINS(refusalOf({.world = {preset}, .budget = 1, .tested = {test}}), reason);
    }

    void aLeadThatHoldsOnlyAtHomeIsDoubted() {
        // What is learnt of one random landscape says nothing of another.
        ExperimentRequest wanted = request({"problem=nk", "length=40", "k=2", "population=20"},
                                           {"selection=tournament,random_search"}, 10, 1500);
        wanted.perRepeat = "instance";
        wanted.tested = QStringList{"instance=1:9:1"};
        const Study study = carriedOut(made(wanted));
        QCOMPARE(verdictOf(Findings(study)).panels.at(0).winners(), QStringList{"tournament"});
        QVERIFY(cautions(study, "tests"));
        QVERIFY(!cautions(study, "known_ground", {.metric = testMetric.toString()}));
        wanted.perRepeat.clear();
        QVERIFY(testsOnKnownGround(made(wanted)));
    }

    void creaturesAreTestedOnTheSameGroundInEveryArm() {
        // It takes this many for a champion that walks as far as the stones.
        ExperimentRequest wanted =
            request({"terrain_kind=rough", "population=20"}, {"terrains=1,2"}, 2, 120, "creatures");
        wanted.audit = false;
        wanted.tested = QStringList{"terrain_seed=7,8,9"};
        const Experiment experiment = made(wanted);
        QCOMPARE(testGrounds(experiment.tests, experiment.presetOf(0)),
                 testGrounds(experiment.tests, experiment.presetOf(1)));
        runInto("study", experiment);
        const RunResult first = *readExperimentFolder(path("study")).results.at(0);
        QCOMPARE(std::set(first.testScores.begin(), first.testScores.end()).size(), 3U);
        QCOMPARE(openPreset(path("study/champions.json")).genomes.size(), 4);
    }

    void itStopsWhenTheWinnerIsClearAndStaysStopped() {
        ExperimentRequest wanted =
            request({"length=60", "population=20"}, {"selection=tournament,random_search"}, 30, 600);
        wanted.untilClear = true;
        QCOMPARE(runInto("clear", made(wanted)), 16U);
        QCOMPARE(runInto("clear", made(wanted)), 0U);
        const Study clear = readExperimentFolder(path("clear")).study();
        QVERIFY(clear.isComplete() && cautions(clear, "stopped_early"));
        QCOMPARE(verdictOf(Findings(clear)).looks, 1U);
        QCOMPARE(tallyOf(carriedOver(clear, made(wanted))).toGo, 0U);
        QVERIFY_THROWS_EXCEPTION(InputError, runInto("shard", made(wanted), {0, 2}));

        wanted.varied = QStringList{"selection=rank,rank"};
        runInto("alike", made(wanted));
        withThreads(1, [&] {
            while (runInto("pieces", made(wanted), {}, 8) > 0) {
            }
        });
        QCOMPARE(filesIn("pieces"), filesIn("alike"));
        const Verdict verdict = verdictOf(Findings(readExperimentFolder(path("alike")).study()));
        QCOMPARE(verdict.sizes, (Looks{16, 24, 36, 60}));
        QCOMPARE(verdict.looks, 4U);
    }

    void anArmThatPursuesOneOfSeveralObjectivesIsNamed() {
        const auto isNamed = [](const QString& varied) {
            return cautions(carriedOut(made(request({"population=8"}, {varied}, 2, 16, "problems-zdt1"))),
                            "first_objective");
        };
        QVERIFY(isNamed("algorithm=nsga2,hill_climber"));
        QVERIFY(!isNamed("mutation_rate=1,2"));
    }

    void theMedianFrontIsWhatHalfOfTheRunsReach() {
        const std::array runs{RunResult{.front = {{"a", "b"}, {1, 5, 3, 1}}}, RunResult{.front = {{"a", "b"}, {2, 4}}},
                              RunResult{.front = {{"a", "b"}, {1, 2, 4, 0}}}};
        QList<QPointF> medians;
        for (const BandPoint& point : ArmSummary{.runs = {runs.data(), &runs[1], &runs[2]}}.attainment()) {
            medians << QPointF(point.x, point.y.median);
        }
        QCOMPARE(medians, (QList<QPointF>{{1, 4}, {2, 1}, {3, 0}}));
    }
};

LIFEBENCH_SUITE(FairContestTest)

} // namespace lifebench::testing::fair_contest_test

#include "fair_contest_test.moc"
