#include "core/formats/open.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/trial/audit.h"
#include "core/models/creatures/trial/recording.h"
#include "core/run/evolving.h"
#include "tests/core/models/creatures/lone_body.h"
#include "tests/support/testing.h"

#include <numbers>

using namespace lifebench::creatures;

namespace lifebench::testing::strict_test {

/// Strict physics against the textbook.
class StrictTest : public QObject {
    Q_OBJECT

    static Conditions strictly(const QStringList& settings) {
        QFETCH_GLOBAL(const QString, arithmetic);
        return Conditions::from(presetWith(model(), QStringList{"arithmetic=" + arithmetic} + settings).parameters);
    }

    static Arithmetic arithmetic() { return strictly({}).arithmetic; }

    /// For a law that holds but for rounding. Doubles keep it within `ofDoubles`. Floats may lose half of their last
    /// digit in each step, on quantities up to `size`.
    static double roundingWithin(double ofDoubles, double size, int steps) {
        return arithmetic() == Arithmetic::Double ? ofDoubles
                                                  : size * steps * std::numeric_limits<float>::epsilon() / 2;
    }

    /// The same slope twice: by tilting gravity, and as a terrain of many short stretches, with the body tilted.
    static void addSlopes() {
        QTest::addColumn<bool>("isTerrain");
        QTest::newRow("tilted gravity") << false;
        QTest::newRow("terrain") << true;
    }

    /// The distance along the slope after each second.
    static std::vector<double> courseOn(double degrees, double friction) {
        QFETCH(const bool, isTerrain);
        const Genome genome = rigidTriangle(friction);
        const double angle = isTerrain ? degrees * std::numbers::pi / 180 : 0;
        const Point along{std::cos(angle), std::sin(angle)};
        std::vector<Point> points;
        for (int index = -2000; index < 10; ++index) {
            points.push_back(along * (0.13 * index));
        }
        const Terrain terrain(points);
        const Conditions conditions{.strict = true, .arithmetic = arithmetic(), .slopeAngle = isTerrain ? 0 : degrees};
        Physics physics = conditions.physics();
        physics.terrain = isTerrain ? &terrain : nullptr;
        Body body(genome, 0);
        for (std::size_t joint = 0; joint < body.jointCount; ++joint) {
            const Point at = along * body.x[joint] + along.turned() * body.y[joint];
            body.x[joint] = at.x;
            body.y[joint] = at.y;
        }
        LoneBody lone(genome, body, physics);
        std::vector<double> course{0};
        while (course.size() <= 10 && lone.advance(120)) {
            course.push_back((lone.body().meanX() - body.meanX()) / along.x);
        }
        return course;
    }

    static double spinOf(const Body& body) {
        double spin = 0;
        for (std::size_t joint = 0; joint < body.jointCount; ++joint) {
            spin += jointMass * (body.x[joint] * body.vy[joint] - body.y[joint] * body.vx[joint]);
        }
        return spin;
    }

    /// How far the deepest joint lies inside a rod that it is beside.
    static double deepestOverlap(const Body& body, const Genome& genome) {
        double deepest = 0;
        for (const Muscle& muscle : genome.muscles) {
            const Point rod{body.x[muscle.b] - body.x[muscle.a], body.y[muscle.b] - body.y[muscle.a]};
            for (std::size_t joint = 0; joint < body.jointCount; ++joint) {
                const Point at{body.x[joint] - body.x[muscle.a], body.y[joint] - body.y[muscle.a]};
                if (!muscle.touches(joint) && at.dot(rod) > 0 && at.dot(rod) < rod.dot(rod)) {
                    deepest = std::max(deepest, rodContact - std::abs(at.dot(rod.turned())) / rod.length());
                }
            }
        }
        return deepest;
    }

    /// Half are newborn, and half were bred under the original physics, where they learnt to press against themselves.
    static std::vector<Genome> bodies() {
        std::vector<Genome> all =
            genomesFromJson(openPreset(sourcePath("tests/data/creatures/random-100.json")).genomes);
        all.resize(25);
        Run run(presetWith(model(), {"physics=original", "population=25", "mutation_rate=2"}));
        testing::advance(run, 40);
        std::ranges::copy(genomesFromJson(genomesOf(run.simulation())), std::back_inserter(all));
        return all;
    }

    std::vector<Genome> m_bodies = bodies();

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("arithmetic");
        QTest::newRow("single") << "single";
        QTest::newRow("double") << "double";
    }

    void frictionHoldsABodyOnASlope_data() { addSlopes(); }
    void frictionHoldsABodyOnASlope() {
        // The tangent of 10 degrees is 0.176, so with 0.2 a foot slips while the springs first bounce, and then holds.
        const std::vector<double> barely = courseOn(10, 0.2);
        VERIFY_NEAR(barely.at(10), barely[5], 1e-6);
        const std::vector<double> firmly = courseOn(10, 1);
        VERIFY_NEAR(firmly.at(10), firmly[5], 1e-6);
        VERIFY_NEAR(firmly[10], 0, 0.02);
    }

    void theOriginalLetsThatBodyCreep() { QCOMPARE_LT(score(rigidTriangle(0.2), {Environment::Slope}).distance, -0.1); }

    void aBodySlidesAsCoulombSays_data() { addSlopes(); }
    void aBodySlidesAsCoulombSays() {
        for (const auto& [degrees, friction] : {std::pair(15.0, 0.2), {30.0, 0.3}}) {
            const std::vector<double> course = courseOn(degrees, friction);
            const double angle = degrees * std::numbers::pi / 180;
            VERIFY_NEAR(course.at(10) - 2 * course[9] + course[8],
                        -9.8 * (std::sin(angle) - friction * std::cos(angle)), 1e-4);
        }
    }

    void aBodyFallsFreely() {
        for (const Genome& genome : m_bodies) {
            const Body start(genome, 100);
            LoneBody lone(genome, start, strictly({"gravity=3.7"}).physics());
            QVERIFY(lone.advance(240));
            const auto meanOf = [&](const Body::PerJoint& values) {
                return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(start.jointCount);
            };
            VERIFY_NEAR(meanOf(lone.body().vy), -3.7 * 2, roundingWithin(1e-9, 3.7 * 2, 240));
            // Each step moves at the speed that it ends with, which adds half a step's worth.
            VERIFY_NEAR(meanOf(start.y) - meanOf(lone.body().y), 3.7 * 2 * (2 + baseTimeStep) / 2,
                        roundingWithin(1e-9, 100, 240));
        }
    }

    void aVacuumKeepsMomentumAndSpin() {
        for (const Genome& genome : m_bodies) {
            Body body(genome, 0);
            body.vx[0] = 3;
            body.vy[1] = -2;
            LoneBody lone(genome, body, {.isStrict = true, .hasGround = false, .arithmetic = arithmetic()});
            QVERIFY(lone.advance(trialSteps));
            VERIFY_NEAR(std::accumulate(lone.body().vx.begin(), lone.body().vx.end(), 0.0), 3,
                        roundingWithin(1e-11, 3, trialSteps));
            VERIFY_NEAR(spinOf(lone.body()), spinOf(body), roundingWithin(1e-9, 100, trialSteps));
        }
        QCOMPARE_GT(std::abs(Audit(m_bodies.back(), {}).vacuumSpin), 1e-3);
    }

    void noEnergyComesWithoutMuscleWork_data() {
        QTest::addColumn<QString>("ground");
        QTest::newRow("level") << "terrain_kind=level";
        QTest::newRow("jagged")
            << "terrain=[[-2,1],[-1,0],[-0.6,0.3],[-0.59,0],[0,0.1],[0.1,0.4],[0.2,0],[1,0.2],[1.01,1]]";
    }
    void noEnergyComesWithoutMuscleWork() {
        QFETCH(const QString, ground);
        const Conditions conditions = strictly({ground, "ground_friction=0"});
        for (const Genome& genome : m_bodies) {
            Body body(genome, 1.5);
            std::fill_n(body.vx.begin(), body.jointCount, 2);
            LoneBody held(genome, body, conditions.physics());
            const double start = heldEnergy(body, genome, 9.8);
            // Each step is held to the least energy so far, so a gain cannot hide in an earlier loss.
            double least = start;
            for (int step = 0; step * baseTimeStep < 4; ++step) {
                QVERIFY(held.advance(1, true));
                const double energy = heldEnergy(held.body(), genome, 9.8);
                QCOMPARE_LE(energy, least + 0.01 * start);
                least = std::min(least, energy);
            }
        }
    }

    void workBoundsWhatMusclesGive() {
        for (const bool strict : {false, true}) {
            Physics physics{.isStrict = strict,
                            .hasGround = false,
                            .selfCollision = strict,
                            .keepsTally = true,
                            .arithmetic = arithmetic()};
            for (const Genome& genome : m_bodies) {
                LoneBody lone(genome, Body(genome, 0), physics);
                for (int step = 0; step < 120 && lone.advance(); ++step) {
                    QCOMPARE_LE(mechanicalEnergy(lone.body(), 0), lone.body().tally.work + 1e-9);
                }
            }
        }
        // At birth the original's target jumps by 0.2 m, which loads k x^2 / 2.
        Genome genome = rigidTriangle(1);
        genome.muscles[0].shortLength = 0.6;
        LoneBody lone(genome, Body(genome, 0), {.keepsTally = true});
        lone.advance();
        VERIFY_NEAR(lone.body().tally.work, 600 * 0.2 * 0.2 / 2, 1e-9);
    }

    void aLeapIsTalliedByItsHeightAndTime() {
        const Genome genome = rigidTriangle(1);
        for (const QString ground : {"terrain_kind=level", "terrain=[[0,0]]"}) {
            const Conditions conditions = strictly({ground});
            Physics physics = conditions.physics(8);
            physics.keepsTally = true;
            Body body(genome, 0);
            std::fill_n(body.vy.begin(), 3, 4.9);
            LoneBody lone(genome, body, physics);
            QVERIFY(lone.advance(8 * 126));
            VERIFY_NEAR(lone.body().tally.peak, 4.9 * 4.9 / (2 * 9.8), 0.005);
            VERIFY_NEAR(lone.body().tally.airTime, 1, 0.005);
        }
    }

    void aSwimmerIsAloftForTheWholeTrial() {
        const Score swum =
            runTrial(rigidTriangle(1), strictly({"environment=water"}), {.substeps = 2, .watched = true});
        VERIFY_NEAR(swum.gait.value().tally.airTime, trialSeconds, 1e-9);
    }

    void onlyWithoutSelfCollisionDoesABodyPassThroughItself() {
        std::array<double, 2> deepest{};
        for (const bool collides : {false, true}) {
            for (const Genome& genome : m_bodies) {
                LoneBody lone(
                    genome, Body(genome, 0),
                    Conditions{.strict = true, .arithmetic = arithmetic(), .selfCollision = collides}.physics());
                for (int step = 0; step < 600 && lone.advance(); ++step) {
                    deepest.at(collides ? 1 : 0) =
                        std::max(deepest.at(collides ? 1 : 0), deepestOverlap(lone.body(), genome));
                }
            }
        }
        qInfo("The deepest overlap is %g m", deepest[1]);
        QCOMPARE_GT(deepest[0], 0.99 * rodContact);
        QCOMPARE_LT(deepest[1], rodContact / 4);
    }

    void nothingTunnelsThroughAThinWall() {
        const Conditions conditions = strictly({"terrain=[[2,0],[2.001,3],[2.002,0]]", "ground_friction=0"});
        for (const Genome& genome : m_bodies) {
            for (const double speed : {5, 20}) {
                Body body(genome, 0.1);
                std::fill_n(body.vx.begin(), body.jointCount, speed);
                LoneBody lone(genome, body, conditions.physics());
                for (int step = 0; step < 120; ++step) {
                    QVERIFY(lone.advance(1, true));
                    QCOMPARE_LT(std::ranges::max(std::span(lone.body().x).first(body.jointCount)), 2);
                }
            }
        }
    }

    void aRodRestsOnASpike() {
        const Genome genome = rigidTriangle(1);
        const Recording recording(genome, strictly({"terrain=[[-0.05,0],[0,0.5],[0.05,0]]"}));
        const Recording::Pose& pose = recording.poseAt(1);
        VERIFY_NEAR((pose.y[0] + pose.y[1]) / 2, 0.5 + rodThickness / 2, 1e-3);
        QVERIFY(!recording.touchesGround(pose, 0));
        QCOMPARE(recording.score.gait.value().tally.peak, 0);
    }

    void aTerrainIsCheckedAndFollowsItsOwnSeed() {
        VERIFY_CONTAINS(refusal([] { strictly({"terrain=[[0,0],[1,1],[1,2]]"}); }), "terrain[2] is at x = 1");
        VERIFY_CONTAINS(refusal([] { strictly({"terrain=[[0,0,0]]"}); }), "[x, y]");
        VERIFY_CONTAINS(refusal([] {
                            presetWith(model(), {"physics=original", "terrain_kind=hills"});
                        }),
                        "physics = strict");
        for (const QString kind : {"hills", "steps", "rough", "hurdles"}) {
            const Conditions first = strictly({"terrain_kind=" + kind, "terrain_size=0.3"});
            QVERIFY(first != strictly({"terrain_kind=" + kind, "terrain_size=0.3", "terrain_seed=2"}));
            const std::vector<Point>& points = first.ground.terrain()->points();
            QVERIFY(first == strictly({"terrain=" + valueToText(tableOf(points))}));
            const double highest = std::ranges::max(points, {}, &Point::y).y;
            QVERIFY(highest > 0.28 && (highest <= 0.3 + 1e-9) == (kind != u"steps"));
        }
    }
};

LIFEBENCH_SUITE(StrictTest)

} // namespace lifebench::testing::strict_test

#include "strict_test.moc"
