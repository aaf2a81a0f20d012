#include "core/models/particles/design/cluster.h"
#include "core/models/particles/hand.h"
#include "core/models/particles/particle_simulation.h"
#include "tests/core/models/particles/worlds.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

namespace hand_events = particles::hand_events;

class HandTest : public QObject {
    Q_OBJECT

    static int countNear(const Run& run, double x, double y, double radius) {
        const DataTable table = run.simulation().population();
        int count = 0;
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            count +=
                std::hypot(table.row(row)[particles::XColumn] - x, table.row(row)[particles::YColumn] - y) <= radius
                    ? 1
                    : 0;
        }
        return count;
    }

    static Event inverseIn(const Run& run, const Event& event) {
        return static_cast<const particles::ParticleSimulation&>(run.simulation()).inverseOf(event);
    }

private Q_SLOTS:
    void aHandRepelsOrAttractsUntilReleased() {
        Run run(particlePreset({"force_scale=0", "initial_speed=0", "count=2000"}));
        const int inReach = countNear(run, 400, 300, 120);
        const int farOff = countNear(run, 100, 100, 90);
        run.apply(hand_events::hold({{400, 300, 120}, 2}, false));
        advance(run, 150);
        QCOMPARE(countNear(run, 400, 300, 10), inReach);
        run.apply(hand_events::hold({{405, 300, 120}, -2}, false));
        advance(run, 100);
        QCOMPARE(countNear(run, 405, 300, 110), 0);
        QCOMPARE(countNear(run, 100, 100, 90), farOff);
        run.apply(hand_events::release());
        run.apply(hand_events::add({400, 300, 30}, 20, 1, false));
        advance(run, 50);
        QCOMPARE(countNear(run, 400, 300, 30), 20);
    }

    void toolsReachAcrossAWrappingEdgeOnly() {
        for (const bool wraps : {true, false}) {
            Run run(particlePreset({"count=0", wraps ? "boundary=wrap" : "boundary=bounce"}));
            run.apply(hand_events::add({0, 300, 50}, 200, std::nullopt, false));
            QCOMPARE(countNear(run, 800, 300, 50) > 50, wraps);
            QCOMPARE(countNear(run, 800, 300, 50) + countNear(run, 0, 300, 50), 200);
            run.apply(hand_events::erase({800, 300, 50}, false));
            QCOMPARE(run.simulation().population().rowCount(), wraps ? 0U : 200U);
        }
    }

    void addingAndErasingAreTakenBackExactly() {
        Run run(particlePreset());
        advance(run, 15);
        const QString before = run.simulation().hash();
        std::vector<Event> inverses;
        for (const Event& event :
             {hand_events::add({200, 200, 80}, 20, 3, false), hand_events::erase({260, 200, 90}, false),
              hand_events::erase({500, 300, 150}, true)}) {
            const QString previous = run.simulation().hash();
            inverses.insert(inverses.begin(), inverseIn(run, event));
            run.apply(event);
            QCOMPARE_NE(run.simulation().hash(), previous);
        }
        for (const Event& inverse : inverses) {
            run.apply(inverse);
        }
        QCOMPARE(run.simulation().hash(), before);
    }

    void aRedoTakesBackItsUndoAfterTheWorldHasMoved() {
        for (const Event& stroke :
             {hand_events::add({200, 200, 80}, 20, 3, false), hand_events::erase({260, 200, 90}, false)}) {
            Run run(particlePreset());
            Event next = stroke;
            const auto turnOver = [&] { run.apply(std::exchange(next, inverseIn(run, next))); };
            turnOver();
            for (int round = 0; round < 2; ++round) {
                advance(run, 30);
                const QString moved = run.simulation().hash();
                turnOver();
                QCOMPARE_NE(run.simulation().hash(), moved);
                turnOver();
                QCOMPARE(run.simulation().hash(), moved);
            }
            QCOMPARE(replay(run.record()).simulation().hash(), run.simulation().hash());
        }
    }

    void aHandledRunResumesAndReplays() {
        Run run(particlePreset({"noise=0.1", "boundary=wrap"}));
        advance(run, 7);
        run.apply(hand_events::add({790, 10, 60}, 20, std::nullopt, false));
        advance(run, 7);
        run.apply(hand_events::erase({300, 300, 100}, false));
        run.apply(hand_events::hold({{500, 200, 120}, -2}, false));
        advance(run, 7);
        Run resumed(run.record());
        advance(run, 20);
        advance(resumed, 20);
        QCOMPARE(resumed.simulation().hash(), run.simulation().hash());
        QCOMPARE(resumed.metrics(), run.metrics());
        QCOMPARE(replay(run.record()).simulation().hash(), run.simulation().hash());
    }

    void unsoundEventsChangeNothing() {
        Run run(particlePreset());
        const QString before = run.simulation().hash();
        VERIFY_CONTAINS(refusal([&] { run.apply(hand_events::add({1, 1, 1}, 20, 5, false)); }), "species");
        VERIFY_CONTAINS(refusal([&] { run.apply(hand_events::erase({1, 1, -1}, false)); }), "radius");
        VERIFY_CONTAINS(refusal([&] { run.apply({.action = "hold", .values = {}}); }), "x");
        VERIFY_CONTAINS(refusal([&] { run.apply({.action = "undo_erase", .values = {}}); }), "damaged");
        VERIFY_CONTAINS(refusal([&] { run.apply({.action = "redo_erase", .values = {}}); }), "damaged");
        QCOMPARE(run.simulation().hash(), before);
    }

    void inABoxToolsActAlongTheLineOfSight() {
        using namespace particles;
        const Reach diagonal{300, 300, 40, Sight{300, {0.6F, 0, 0.8F}}};
        const auto gapOf = [](std::span<const double> row) {
            return std::hypot(0.8 * (row[XColumn] - 300) - 0.6 * (row[ZColumn] - 300), row[YColumn] - 300);
        };
        Run run(particlePreset({"dimensions=3", "count=0", "force_scale=0", "friction=0.5"}));
        run.apply(hand_events::add(diagonal, 300, 0, false));
        DataTable table = run.simulation().population();
        std::vector<double> depths;
        for (std::size_t id = 0; id < 300; ++id) {
            QCOMPARE_LE(gapOf(table.row(id)), 40.001);
            depths.push_back(table.row(id)[ZColumn]);
        }
        QVERIFY(std::ranges::min(depths) < 50 && std::ranges::max(depths) > 550);

        run.apply(hand_events::hold({diagonal, 2}, false));
        advance(run, 50);
        Run resumed(run.record());
        advance(run, 250);
        advance(resumed, 250);
        QCOMPARE(resumed.simulation().hash(), run.simulation().hash());
        table = run.simulation().population();
        int onTheLine = 0;
        for (std::size_t id = 0; id < 300; ++id) {
            onTheLine += gapOf(table.row(id)) < 1 ? 1 : 0;
        }
        QCOMPARE_GT(onTheLine, 290);

        const QString before = run.simulation().hash();
        const Event erase = hand_events::erase(diagonal, false);
        const Event back = static_cast<const ParticleSimulation&>(run.simulation()).inverseOf(erase);
        run.apply(erase);
        QCOMPARE(run.simulation().population().rowCount(), 0U);
        run.apply(back);
        QCOMPARE(run.simulation().hash(), before);
        QCOMPARE(replay(run.record()).simulation().hash(), before);
    }

    void aClusterIsFollowedAcrossTheEdgeAndThroughACrowd() {
        Run run(particlePreset({"count=0", "force_scale=0", "friction=1", "boundary=wrap"}));
        std::vector<double> cells;
        Random random(1, {});
        for (int id = 0; id < 400; ++id) {
            const bool member = id % 5 == 0;
            cells.insert(cells.end(),
                         {static_cast<double>(id), 0, member ? random.uniform(690, 710) : random.uniform(0, 800),
                          member ? random.uniform(290, 310) : random.uniform(0, 600), member ? 3.0 : 0, 0});
        }
        run = runFrom(run.current(), cells);
        const auto frame = [&] { return static_cast<const particles::ParticleFrame&>(*run.simulation().frame()); };
        particles::Cluster cluster(frame(), {680, 320}, 50);
        for (int look = 0; look < 4; ++look) {
            advance(run, 33); // Further than its radius.
            cluster.follow(frame());
        }
        VERIFY_NEAR(cluster.center().x, 700 + 4 * 99 - 800, 4);
        VERIFY_NEAR(cluster.center().y, 300, 4);
    }
};

LIFEBENCH_SUITE(HandTest)

} // namespace lifebench::testing

#include "hand_test.moc"
