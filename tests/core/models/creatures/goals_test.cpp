#include "core/formats/own/built_ins.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/creature_simulation.h"
#include "core/models/creatures/genome/differences.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/trial/audit.h"
#include "core/models/creatures/venues.h"
#include "tests/core/models/creatures/lineage.h"
#include "tests/core/models/creatures/lone_body.h"
#include "tests/support/testing.h"

using namespace lifebench::creatures;

namespace lifebench::testing::goals_test {

/// What evolution finds under strict physics, and for other goals than distance.
class GoalsTest : public QObject {
    Q_OBJECT

    static Audit championOf(const Preset& preset, Step generations) {
        Run run(preset);
        advance(run, generations);
        return {lineageOf(run).bestSoFar->genome, Conditions::from(preset.parameters)};
    }

private Q_SLOTS:
    void strictChampionsAreHonest_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<double>("least");
        for (const auto& [setting, least] : {std::pair("environment=flat", 20.0),
                                             {"environment=slope", 10.0},
                                             {"environment=ice", 15.0},
                                             {"environment=moon", 20.0},
                                             {"environment=water", 5.0},
                                             {"terrain_kind=hurdles", 10.0}}) {
            QTest::newRow(setting) << setting << least;
        }
    }
    void strictChampionsAreHonest() {
        QFETCH(const QString, setting);
        QFETCH(const double, least);
        const Audit audit = championOf(presetWith(model(), {"physics=strict", setting}), 100);
        QCOMPARE_GT(audit.score.distance, least);
        QCOMPARE_GT(audit.eighthStep.distance, 0.8 * audit.score.distance);
        QCOMPARE_LT(audit.passive.distance, 0.5);
        VERIFY_NEAR(audit.vacuumSpin, 0, 1e-9);
    }

    void eachReadyGoalBreedsWhatItsNameSays() {
        const auto bred = [](const char* name) { return championOf(builtInPreset(name), 60).score; };
        const Score far = bred("creatures-strict");
        const Score high = bred("creatures-high");
        QCOMPARE_GT(high.gait->tally.peak, std::max(1.0, 2 * far.gait->tally.peak));
        const Score efficient = bred("creatures-efficient");
        QCOMPARE_GT(efficient.distance, 5);
        QCOMPARE_LT(efficient.gait->tally.work / efficient.distance, 0.75 * far.gait->tally.work / far.distance);
        const Score grounded = bred("creatures-grounded");
        QCOMPARE_GT(grounded.distance, 5);
        QCOMPARE(grounded.gait->airborne(), 0);
        QCOMPARE_GT(far.gait->airborne(), 0);
    }

    void theLessonsBodyCheatsOnlyUnderTheOriginal() {
        const Preset lesson = builtInPreset("creatures-cheat");
        const Genome body =
            genomesFromJson({QJsonDocument::fromJson(lesson.view.text("draft").toUtf8()).object()}).front();
        const Audit original(body, {});
        QVERIFY(original.findings().contains("time_step"));
        QCOMPARE_GT(original.score.distance, 20);
        QCOMPARE_LT(score(body, {.strict = true}).distance, original.score.distance / 4);
    }

    void aFormulaIsWhatIsSelectedOnAndReported() {
        Run run(presetWith(model(), {"population=12", "fitness=-distance - joints"}));
        advance(run, 5);
        const Lineage lineage = lineageOf(run);
        for (const CreaturePtr& each : lineage.ranked) {
            QVERIFY(each->score.broken ||
                    each->fitness() == -each->score.distance - static_cast<double>(each->genome.joints.size()));
        }
        QCOMPARE(metricNamed(run, "best_fitness"), lineage.ranked.front()->fitness());
        QCOMPARE(metricNamed(run, "best_distance"), lineage.ranked.front()->score.distance);
        QCOMPARE(run.current().mainMetric(), "best_fitness");
        QCOMPARE(run.simulation().evolving()->bestIndividual(false).score, metricNamed(run, "best_fitness"));
        QVERIFY(!historyColumns(Preset::of(model())).contains("best_fitness"));

        Run resumed(run.record());
        advance(run, 3);
        advance(resumed, 3);
        QCOMPARE(resumed.simulation().hash(), run.simulation().hash());
        QCOMPARE(resumed.metrics(), run.metrics());
    }

    void aFormulaWithNoValueRanksLastAndReportsNoNumber() {
        for (const QString selection : {"top_half", "roulette", "lexicase"}) {
            Run run(presetWith(model(), {"population=8", "fitness=1/(joints-joints)", "selection=" + selection}));
            advance(run, 2);
            QVERIFY(std::isnan(metricNamed(run, "best_fitness")));
            QCOMPARE(Run(run.record()).simulation().hash(), run.simulation().hash());
        }
        Run run(presetWith(model(), {"population=20", "fitness=sqrt(distance)"}));
        QCOMPARE_GT(lineageOf(run).ranked.front()->score.distance, 0);
        QCOMPARE_LE(lineageOf(run).ranked.back()->score.distance, 0);
        VERIFY_CONTAINS(refusal([] { presetWith(model(), {"fitness=distance + hieght"}); }), "hieght");
    }

    void theCensusCountsEveryoneAndIsSaved() {
        Run run(presetWith(model(), {"population=2", "environment=moon"}));
        advance(run, 601);
        const auto counts = lineageOf(Run(run.record())).census.counts();
        QVERIFY(counts.size() > 128 && counts.size() < 260);
        QVERIFY(counts.front()->generation == 0 && counts.back()->generation == 601);
        for (const auto& count : counts) {
            QCOMPARE(count->heads.front().count + (count->heads.size() > 1 ? count->heads.back().count : 0), 2U);
        }
    }

    void anEditedBodyKeepsItsParentThoughThatHasDied() {
        Run run(presetWith(model(), {"population=6"}));
        const Creature parent = *lineageOf(run).ranked.back();
        advance(run, 2);
        QVERIFY(lineageOf(run).find(parent.id) == nullptr);
        Genome edited = parent.genome;
        edited.period = 0.5;
        run.apply(CreatureSimulation::injectionEvent(edited, parent));
        const Lineage lineage = lineageOf(replay(run.record()));
        const Parent found = (*std::ranges::find(lineage.ranked, edited, &Creature::genome))->parents.at(0);
        QVERIFY(found.who.id == parent.id && found.genome == parent.genome);
    }

    void aStartIsCyclic() {
        Genome parent = rigidTriangle(1);
        parent.muscles[0].start = 0.97;
        Genome child = parent;
        child.muscles[0].start = 0.07;
        child.muscles[1].start = 0.2;
        VERIFY_CONTAINS(differences(child, parent).at(0), "Muscle 1");
    }

    void aContestTriesEachBodyInEachPlace() {
        const Preset home = presetWith(model(), {"physics=strict", "gravity=3", "fitness=height", "population=3"});
        const std::vector<Genome> bodies = genomesFromJson(genomesOf(Run(home).simulation()));
        const std::vector<Venue> venues = venuesFor(home.parameters, true);
        const auto scores = scoresOn(venues, bodies);
        QCOMPARE(scores.size(), 10U);
        QVERIFY(scores[0][2] == score(bodies[2], {.strict = true, .arithmetic = Arithmetic::Single, .gravity = 3}));
        QVERIFY(scores[3][1] ==
                score(bodies[1], {.environment = Environment::Ice, .strict = true, .arithmetic = Arithmetic::Single}));
        QCOMPARE(venuesFor(home.parameters, false).size(), 6U);
    }
};

LIFEBENCH_SUITE(GoalsTest)

} // namespace lifebench::testing::goals_test

#include "goals_test.moc"
