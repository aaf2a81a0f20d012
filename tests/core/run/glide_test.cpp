#include "tests/support/testing.h"

namespace lifebench::testing {

class GlideTest : public QObject {
    Q_OBJECT

    static Preset world(const QString& rules) { return particlePreset({"count=60", "rules=" + rules}); }

    /// At step 10 it sets out for another table, which it reaches four steps later.
    static Run gliding() {
        Run run(world("[[1,0],[0,-1]]"));
        advance(run, 10);
        run.setParameters(world("[[0,1],[-1,1]]").parameters, false, 4);
        return run;
    }

private Q_SLOTS:
    void itEqualsAnEditAtEveryStep() {
        Run byHand(world("[[1,0],[0,-1]]"));
        advance(byHand, 10);
        for (const char* rules :
             {"[[0.75,0.25],[-0.25,-0.5]]", "[[0.5,0.5],[-0.5,0]]", "[[0.25,0.75],[-0.75,0.5]]", "[[0,1],[-1,1]]"}) {
            byHand.setParameters(world(rules).parameters);
            advance(byHand, 1);
        }
        advance(byHand, 6);
        Run run = gliding();
        advance(run, 10);
        QCOMPARE(run.simulation().hash(), byHand.simulation().hash());
        QCOMPARE(run.events().size(), 1U);
    }

    void itGoesOnFromASaveHalfWayAndReplays() {
        Run run = gliding();
        advance(run, 2);
        Run resumed(run.record());
        for (Run* each : {&run, &resumed}) {
            advance(*each, 1);
            each->setParameters(world("[[1,1],[1,1]]").parameters, false, 7);
            advance(*each, 12);
        }
        QCOMPARE(resumed.simulation().hash(), run.simulation().hash());
        QCOMPARE(replay(run.record()).simulation().hash(), run.simulation().hash());
    }
};

LIFEBENCH_SUITE(GlideTest)

} // namespace lifebench::testing

#include "glide_test.moc"
