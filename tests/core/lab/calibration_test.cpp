#include "core/formats/lab/study_folder.h"
#include "core/lab/verdict/verdict.h"
#include "core/models/models.h"
#include "tests/support/experiments.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace lifebench::testing::calibration_test {

using namespace lifebench::lab;

/// Many seeded studies whose truth is planted, and a count of what the verdict claims.
class CalibrationTest : public QObject {
    Q_OBJECT

    static Experiment planted(Seed seed, const QStringList& settings, const QStringList& factors, int repeats,
                              std::int64_t evaluations) {
        Experiment experiment = experimentVarying(presetWith(modelNamed("problems"), settings), factors);
        experiment.preset.seed = seed;
        experiment.repeats = repeats;
        experiment.countsEvaluations = true;
        experiment.budget = evaluations;
        return experiment;
    }

    /// Each arm scores 40 random genomes of its own, so the arms differ by chance alone.
    static Experiment noise(Seed seed, const QStringList& factors, int repeats) {
        return planted(seed, {"problem=noise", "length=64", "population=4", "selection=random_search"}, factors,
                       repeats, 40);
    }

    /// Results of that kind, drawn directly where it takes thousands of studies to see a rate.
    static Results drawn(const Experiment& experiment, bool panelsAreAlike) {
        Results results;
        for (std::size_t run = 0; run < experiment.runCount(); ++run) {
            const std::size_t arm = experiment.armOf(run) % (panelsAreAlike ? experiment.groupCount() : maxRuns);
            const double score = Random(experiment.preset.seed, {experiment.repeatOf(run), arm}).normal();
            results.push_back(std::make_shared<RunResult>(
                RunResult{.run = run, .bySteps = {{"step", "evaluations", "best_fitness"}, {9, 40, score}}}));
        }
        return results;
    }

    /// The same with the columns and samples of real runs, without which a pool would not keep them.
    static Results sampled(const Experiment& experiment) {
        const QStringList columns = historyColumns(experiment.settingsOf(0));
        const std::vector<std::int64_t> points = experiment.samplePoints();
        Results results = drawn(experiment, true);
        for (auto& result : results) {
            RunResult whole{.run = result->run, .bySteps = {columns, {}}};
            for (const QString& column : columns) {
                whole.bySteps.cells.push_back(cellOf(result->bySteps, 0, column));
            }
            whole.points = points;
            whole.byEvaluations.columns = columns;
            for (std::size_t point = 0; point < points.size(); ++point) {
                std::ranges::copy(whole.bySteps.cells, std::back_inserter(whole.byEvaluations.cells));
            }
            result = std::make_shared<RunResult>(std::move(whole));
        }
        return results;
    }

    static Verdict verdictOn(const Experiment& experiment, const Question& question = {}) {
        return verdictOf({experiment, resultsOf(experiment), question});
    }

    static bool claims(const Verdict& verdict) {
        return std::ranges::any_of(verdict.panels, &PanelVerdict::differ) ||
               (verdict.overall && verdict.overall->differ);
    }

    /// What a true rate stays below in 99 of 100 counts.
    static double bound(double rate, Seed studies) {
        const auto count = static_cast<double>(studies);
        return rate * count + 2.33 * std::sqrt(count * rate * (1 - rate));
    }

private Q_SLOTS:
    void noDifferenceIsSeldomClaimed_data() {
        QTest::addColumn<QStringList>("factors");
        QTest::addColumn<bool>("panelsAreAlike");
        QTest::addColumn<Seed>("studies");
        QTest::newRow("one panel") << QStringList{"elite=0,1"} << true << Seed{600};
        QTest::newRow("five identical panels") << QStringList{"elite=0,1", "instance=1:5:1"} << true << Seed{300};
        QTest::newRow("five independent panels") << QStringList{"elite=0,1", "instance=1:5:1"} << false << Seed{300};
        QTest::newRow("eight arms") << QStringList{"mutation_rate=1:8:1"} << true << Seed{100};
    }

    void noDifferenceIsSeldomClaimed() {
        QFETCH(const QStringList, factors);
        QFETCH(const bool, panelsAreAlike);
        QFETCH(const Seed, studies);
        Experiment experiment = noise(0, factors, 14);
        double claimed = 0;
        for (Seed& seed = experiment.preset.seed; seed < studies; ++seed) {
            claimed += claims(verdictOf({experiment, drawn(experiment, panelsAreAlike)})) ? 1 : 0;
        }
        qInfo() << claimed << "of" << studies;
        QCOMPARE_LE(claimed, bound(0.05, studies));
    }

    void noDifferenceIsSeldomClaimedOfRealRuns() {
        constexpr Seed studies = 60;
        double claimed = 0;
        for (Seed seed = 0; seed < studies; ++seed) {
            const Verdict verdict = verdictOn(noise(seed, {"population=4,5", "instance=1,1,1,1,1"}, 12));
            QVERIFY(!verdict.panels.at(0).headline.contains("Every run"));
            claimed += claims(verdict) ? 1 : 0;
        }
        qInfo() << claimed << "of" << studies;
        QCOMPARE_LE(claimed, bound(0.05, studies));
    }

    void panelsThatShareTheirSeedsAreNoNewEvidence() {
        QVERIFY(!claims(verdictOn(
            planted(1, {"problem=jump", "population=20"}, {"selection=tournament,rank", "k=2,3,4,5,6"}, 12, 300))));
    }

    void extendingUntilItIsClearSeldomWorks() {
        constexpr Seed studies = 150;
        double claimed = 0;
        for (Seed seed = 0; seed < studies; ++seed) {
            Study study{noise(seed, {"elite=0,1"}, 10)};
            bool isClear = false;
            for (int& repeats = study.experiment->repeats; repeats <= 40 && !isClear; repeats += 2) {
                study.results = drawn(*study.experiment, true);
                isClear = claims(rankedTablesOf(Findings(study)));
                study.looks = study.looksTaken();
            }
            QVERIFY(isClear || study.looks.size() == 16);
            claimed += isClear ? 1 : 0;
        }
        qInfo() << claimed << "of" << studies;
        QCOMPARE_LE(claimed, bound(0.06, studies));
    }

    void stoppingWhenItIsClearSeldomStopsForNothing() {
        constexpr Seed studies = 200;
        double claimed = 0;
        for (Seed seed = 0; seed < studies; ++seed) {
            Experiment experiment = noise(seed, {"elite=0,1"}, 30);
            experiment.repeatLimit = 30;
            const Study study = carriedOut(experiment, [](const Errand& errand) { return sampled(errand.experiment); });
            const bool isClear = claims(rankedTablesOf(Findings(study)));
            QVERIFY(isClear || study.experiment->repeats == 30);
            claimed += isClear ? 1 : 0;
        }
        qInfo() << claimed << "of" << studies;
        QCOMPARE_LE(claimed, bound(0.06, studies));
    }

    void tuningRaisesNoFalseAlarms() {
        // Every candidate scores 40 random genomes, so the one that is chosen was only lucky on the tuning's seeds.
        constexpr Seed studies = 60;
        double claimed = 0;
        for (Seed seed = 0; seed < studies; ++seed) {
            Experiment experiment = planted(seed, {"problem=noise", "length=64", "population=4", "mutation_rate=32"},
                                            {"selection=tournament,rank"}, 10, 40);
            experiment.tuning = {12, {"population", "tournament_size", "rank_pressure"}};
            const Verdict verdict = verdictOf(Findings(carriedOut(experiment)));
            claimed += claims(verdict) ? 1 : 0;
        }
        qInfo() << claimed << "of" << studies;
        QCOMPARE_LE(claimed, bound(0.05, studies));
    }

    void aLargeDifferenceIsFoundInAnyOrderForCostsAsForScores() {
        QStringList methods{"random_parents", "random_search", "tournament"};
        for (Seed seed = 0; seed < 6; ++seed, std::ranges::next_permutation(methods)) {
            const Experiment experiment =
                planted(seed, {"length=40", "population=20", "elite=0"}, {"selection=" + methods.join(u',')}, 10, 1500);
            const Results results = resultsOf(experiment);
            for (const Question& question : {Question(), Question{.target = 36, .timeToTarget = true}}) {
                QCOMPARE(verdictOf({experiment, results, question}).panels.at(0).winners(), QStringList{"tournament"});
            }
        }
    }

    void whereOnlyTheMutationRateDiffersThereIsNoWordOfPressure() {
        for (Seed seed = 0; seed < 5; ++seed) {
            const Verdict verdict =
                verdictOn(planted(seed, {"length=60", "population=20"}, {"mutation_rate=1,2,4,8,16,30"}, 10, 800));
            QVERIFY(claims(verdict));
            QVERIFY(!verdictText(verdict).contains("pressure", Qt::CaseInsensitive));
        }
    }

    void theWinnerIsThatOfEqualEvaluations() {
        Experiment experiment = planted(1, {"population=20"}, {"survival=plus,comma,steady_state"}, 12, 20);
        experiment.countsEvaluations = false;
        const Results results = resultsOf(experiment);
        QCOMPARE(verdictOf({experiment, results, {.perStep = true}}).panels.at(0).winners(), QStringList{"comma"});
        const Findings cut(experiment, results);
        QCOMPARE_NE(verdictOf(cut).panels.at(0).winners(), QStringList{"comma"});
        experiment.countsEvaluations = true;
        experiment.budget = static_cast<std::int64_t>(cut.panels.at(0).commonCount.value());
        const Findings fair(experiment, resultsOf(experiment));
        QCOMPARE(verdictOf(cut).panels.at(0).winners(), verdictOf(fair).panels.at(0).winners());
        for (std::size_t arm = 0; arm < fair.arms.size(); ++arm) {
            QCOMPARE(cut.arms[arm].finals, fair.arms[arm].finals);
        }
    }

    void aConstantInAFormulaWinsNothing() {
        const QStringList settings{"problem=formula", "length=2", "population=10"};
        const Verdict alone = verdictOn(planted(1, settings, {"fitness=x1,x1+100"}, 10, 100));
        QVERIFY(alone.panels.size() == 2 && !claims(alone));
        QCOMPARE(alone.cautions.at(0).code, "different_scores");

        const Verdict crossed =
            verdictOn(planted(1, settings, {"fitness=x1,x1+100", "selection=rank,roulette"}, 10, 100));
        QCOMPARE(crossed.panels.at(1).name.label, "x1+100");
        QCOMPARE(crossed.panels.at(1).arms.size(), 2U);

        Experiment listed = planted(1, settings, {"fitness=x1,x1+100,x1"}, 10, 100);
        listed.factors[0].key.clear();
        const Verdict apart = verdictOn(listed);
        QVERIFY(!claims(apart));
        QCOMPARE(apart.panels.at(0).winners(), (QStringList{"x1", "x1 (2)"}));
        QCOMPARE(apart.panels.at(1).winners(), QStringList{"x1+100"});
    }

    void outsideArmsJoinAStudyUnpairedAndAreStoredWithIt() {
        const Experiment experiment = noise(1, {"population=4,5", "instance=1,2"}, 10);
        OutsideTable table{"theirs.csv", "method", "instance", "score", {}, true};
        table.standsFor = "best_fitness";
        for (int run = 0; run < 14; ++run) {
            table.runs.push_back({"4", "2", QString::number(run), 1000.0 + run});
        }
        const Findings findings({experiment, resultsOf(experiment), std::make_shared<const OutsideTable>(table)});
        QVERIFY(findings.comparisonOf(1, 0, 1)->paired && !findings.comparisonOf(1, 0, 2)->paired);
        const Verdict verdict = verdictOf(findings);
        QCOMPARE(verdict.panels.at(0).arms.size(), 2U);
        QCOMPARE(verdict.panels.at(1).winners(), QStringList{"4 (outside)"});
        const QTemporaryDir folder;
        writeStudyFolder(folder.path(), findings);
        QCOMPARE(verdictText(verdictOf(Findings(readStudyFolder(folder.path())))), verdictText(verdict));
        QCOMPARE(verdictOf(Findings(findings.study, {.metric = "diversity"})).panels.at(1).arms.size(), 2U);
    }

    void oneOrTwoSuccessesAreNoLead() {
        OutsideTable table{"times.csv", "method", {}, "time", {}, false, Better::Lower};
        constexpr double never = std::numeric_limits<double>::infinity();
        table.runs.assign(200, {"steady", {}, {}, never});
        table.runs.insert(table.runs.end(), {{"lucky", {}, {}, 5}, {"lucky", {}, {}, 6}, {"lucky", {}, {}, never}});
        const Findings findings(Study{.table = std::make_shared<const OutsideTable>(table)});
        QCOMPARE_LT(findings.comparisons.at(0).adjustedP, 0.001);
        QVERIFY(!claims(verdictOf(findings)));
    }
};

LIFEBENCH_SUITE(CalibrationTest)

} // namespace lifebench::testing::calibration_test

#include "calibration_test.moc"
