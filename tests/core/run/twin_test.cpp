#include "core/formats/own/built_ins.h"
#include "core/run/twin.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class TwinTest : public QObject {
    Q_OBJECT

    static void addWorlds() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("own");
        QTest::addColumn<QString>("shared");
        QTest::newRow("particles") << "lesson-butterfly"
                                   << "rules[0][1]=0.5"
                                   << "rules[1][0]=-0.5";
        QTest::newRow("floys") << "floys"
                               << "free_will=0.5"
                               << "acceleration=0.2";
        QTest::newRow("creatures") << "lesson-loopholes"
                                   << "selection=rank"
                                   << "mutation_rate=2";
        QTest::newRow("ecosystem") << "ecosystem-tidepool"
                                   << "regrowth=0.02"
                                   << "friction=0.7";
        QTest::newRow("bits") << "problems"
                              << "selection=rank"
                              << "mutation_rate=0.1";
        QTest::newRow("a tour") << "problems-tsp"
                                << "selection=rank"
                                << "mutation_rate=0.1";
        QTest::newRow("CMA-ES") << "problems-valley"
                                << "crossover=false"
                                << "mutation_rate=0.1";
        QTest::newRow("NSGA-II") << "problems-zdt1"
                                 << "crossover_rate=0.5"
                                 << "mutation_rate=0.1";
    }

    static Difference differenceOf(const Run& run, const QString& text) {
        return Difference::fromText(*run.current().model, text);
    }

    static void set(Run& run, const QString& text) {
        run.setParameters(differenceOf(run, text).appliedTo(run.current()).parameters);
    }

    static double apart(const Run& run, const Twin& twin) {
        return run.simulation().distanceTo(twin.run().simulation());
    }

private Q_SLOTS:
    void itIsTheRunThatTheChangeWouldHaveMade_data() { addWorlds(); }

    void itIsTheRunThatTheChangeWouldHaveMade() {
        QFETCH(QString, name);
        QFETCH(QString, own);
        QFETCH(QString, shared);
        Run original(builtInPreset(name));
        Run alone(original.current());
        advance(original, 3);
        advance(alone, 3);
        Twin twin(original, differenceOf(original, own));
        set(alone, own);
        for (Run* run : {&original, &alone}) {
            advance(*run, 2);
            set(*run, shared);
            advance(*run, 5);
        }
        QVERIFY(twin.follow(original));
        QCOMPARE(twin.run().simulation().hash(), alone.simulation().hash());

        // Once the original has made the same change, a new twin has nothing to differ in.
        set(original, own);
        Twin same(original, differenceOf(original, own));
        advance(original, 5);
        same.follow(original);
        QCOMPARE(apart(original, same), 0.0);
    }

    void aNudgedTwinIsSavedAndReplayed_data() { addWorlds(); }

    void aNudgedTwinIsSavedAndReplayed() {
        QFETCH(QString, name);
        Run original(builtInPreset(name));
        advance(original, 3);
        Twin twin(original, {});
        QVERIFY(apart(original, twin) > 0 && apart(original, twin) < 0.1);
        Run resumed(twin.run().record());
        advance(original, 4);
        advance(resumed, 4);
        twin.follow(original);
        QCOMPARE(resumed.simulation().hash(), twin.run().simulation().hash());
        QCOMPARE(replay(twin.run().record()).simulation().hash(), twin.run().simulation().hash());
        QCOMPARE(original.simulation().hash(), hashAfter(original.current(), 7));
    }

    void aNudgeIsAHundredthOfAPixelOrAWholeOneForFloys() {
        const Run particles(particlePreset({"count=4"}));
        VERIFY_NEAR(apart(particles, Twin(particles, {})), 0.01 / 4, 2e-5);
        const Run floys(builtInPreset("lesson-two-floys"));
        VERIFY_NEAR(apart(floys, Twin(floys, {})), 0.5, 1e-4);
        VERIFY_CONTAINS(refusal([] { const Twin none(Run(particlePreset({"count=0"})), {}); }), "nobody to nudge");
    }

    void aWrappingEdgeDoesNotPartTwins() {
        Run run(particlePreset({"count=1", "friction=1", "boundary=wrap", "width=1", "height=1", "sample_interval=1"}));
        Twin twin(run, {});
        while (run.step() < 500) {
            run.advance();
            twin.follow(run);
            VERIFY_NEAR(twin.divergence().sample(static_cast<std::size_t>(run.step())).back(), 0.01, 1e-3);
        }
    }

    void itKeepsItsOwnValueThroughTheOriginalsEdits() {
        Run run(particlePreset({"count=10", "species=2"}));
        Twin byCell(run, differenceOf(run, "rules[0][1]=0.5"));
        Twin byNumber(run, differenceOf(run, "radius=33"));
        set(run, "rules=[[1,1],[1,1]]");
        set(run, "radius=50");
        byCell.follow(run);
        byNumber.follow(run);
        QCOMPARE(valueToText(byCell.run().current().parameters.value("rules")), "[[1,0.5],[1,1]]");
        QCOMPARE(byNumber.run().current().parameters.real("radius"), 33.0);
    }

    void whatRestartsARunNeedsStepZero() {
        Run run(builtInPreset("floys"));
        Twin twin(run, differenceOf(run, "seed=9"));
        advance(run, 5);
        twin.follow(run);
        QCOMPARE(twin.run().simulation().hash(), hashAfter(builtInPreset("floys", 9), 5));
        VERIFY_CONTAINS(refusal([&] { const Twin late(run, differenceOf(run, "count=3")); }), "must begin at step 0");
    }
};

LIFEBENCH_SUITE(TwinTest)

} // namespace lifebench::testing

#include "twin_test.moc"
