#include "core/formats/open.h"
#include "core/formats/tables/data_csv.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/trial/audit.h"
#include "core/models/creatures/trial/recording.h"
#include "core/support/files.h"
#include "tests/bench/creatures_baseline.h"
#include "tests/core/models/creatures/lone_body.h"
#include "tests/core/models/creatures/oracle_contacts.h"
#include "tests/support/testing.h"

#include <set>

using namespace lifebench::creatures;

namespace lifebench::testing::physics_test {

class PhysicsTest : public QObject {
    Q_OBJECT

    static double energyOf(const Body& body, const Genome& genome, double gravity) {
        double energy = mechanicalEnergy(body, gravity);
        for (const Muscle& m : genome.muscles) {
            const double stretch = lengthOf(m, body) - (m.isContractedAt(0) ? m.shortLength : m.longLength);
            energy += m.stiffness * stretch * stretch / 2;
        }
        return energy;
    }

    std::vector<Genome> m_bodies =
        genomesFromJson(openPreset(sourcePath("tests/data/creatures/random-100.json")).genomes);

private Q_SLOTS:
    void distancesAgreeWithTheOriginal() {
        const DataTable expected = dataFromText(readFile(sourcePath("tests/data/creatures/random-100-distances.csv")),
                                                {"flat", "slope", "ice", "moon", "water"});
        for (std::size_t environment = 0; environment < 5; ++environment) {
            int agreeing = 0;
            int baselineAgreeing = 0;
            for (std::size_t index = 0; index < m_bodies.size(); ++index) {
                const double wanted = expected.row(index)[environment];
                agreeing +=
                    std::abs(score(m_bodies[index], {static_cast<Environment>(environment)}).distance - wanted) < 1e-3
                        ? 1
                        : 0;
                baselineAgreeing +=
                    environment > 0 || std::abs(bench::plainTrial(m_bodies[index]) - wanted) < 1e-3 ? 1 : 0;
            }
            QCOMPARE_GE(agreeing, 95);
            QCOMPARE_GE(baselineAgreeing, 95);
        }
    }

    void momentumIsConservedInAVacuum() {
        for (const Genome& genome : m_bodies) {
            Body body(genome, 0);
            body.vx[0] = 3;
            body.vy[1] = -2;
            LoneBody lone(genome, body, {.hasGround = false, .damping = 0});
            QVERIFY(lone.advance(trialSteps));
            body = lone.body();
            const auto count = static_cast<std::ptrdiff_t>(body.jointCount);
            VERIFY_NEAR(std::accumulate(body.vx.begin(), body.vx.begin() + count, 0.0), 3, 1e-11);
            VERIFY_NEAR(std::accumulate(body.vy.begin(), body.vy.begin() + count, 0.0), -2, 1e-11);
        }
    }

    /// The tolerance is 1 % of the starting energy, at every step of the trial.
    void aBodyWithStoppedMusclesGainsNoEnergy() {
        for (const Genome& genome : m_bodies) {
            LoneBody lone(genome, Body(genome, 0), Conditions().physics());
            const double start = energyOf(lone.body(), genome, 9.8);
            for (int step = 0; step < trialSteps; ++step) {
                lone.advance(1, true);
                QCOMPARE_LE(energyOf(lone.body(), genome, 9.8), 1.01 * start);
            }
        }
    }

    void aFastJointDoesNotTunnelThroughARod() {
        const Genome genome{
            1, {{0, 0.2}, {1, 0.2}, {0.5, 0.7}}, {{0, 1, 1, 1, 600, 0, 0.5}, {0, 2, 0.7, 0.7, 150, 0, 0.5}}};
        for (const double speed : {10, 30, 55}) {
            Body body(genome, 0);
            body.vy[2] = -speed; // Up to 0.46 m a step, against a rod that is 0.06 m thick.
            body.y[2] += 0.46;   // So the first step, in which it learns its side, ends short of the rod.
            LoneBody lone(genome, body, {.hasGround = false, .damping = 0});
            for (int step = 0; step < 16; ++step) {
                QVERIFY(lone.advance());
                body = lone.body();
                const double across = (body.x[1] - body.x[0]) * (body.y[2] - body.y[0]) -
                                      (body.y[1] - body.y[0]) * (body.x[2] - body.x[0]);
                QCOMPARE_GT(across, 0);
            }
            QCOMPARE_LT(body.vy[1], -0.1); // The rod took the blow.
        }
    }

    void dragNeverAddsEnergy() {
        Random random(1, {});
        Body body(m_bodies.front(), 0);
        for (int trial = 0; trial < 10'000; ++trial) {
            const double angle = random.uniform(0, 7);
            body.vx[0] = random.uniform(-60, 60) * random.uniform();
            body.vy[0] = random.uniform(-60, 60) * random.uniform();
            const std::array before{body.vx[0], body.vy[0]};
            oracle::applyDrag(body, 0, std::cos(angle), std::sin(angle), random.uniform(0.1, 3), baseTimeStep);
            QCOMPARE_LT(std::hypot(body.vx[0], body.vy[0]), std::hypot(before[0], before[1]));
            QCOMPARE_GE(body.vx[0] * before[0] + body.vy[0] * before[1], 0);
        }
    }

    void aBrokenBodyScoresZeroAndRanksLast() {
        Genome wild = m_bodies.front();
        wild.muscles.front().stiffness = 1e7;
        const Score broken = score(wild, {});
        QVERIFY(broken.broken);
        QCOMPARE(broken.distance, 0);
        QCOMPARE_LT(broken.fitness(), Score{-30}.fitness());
        QVERIFY(Recording(wild, {}).score == broken);
        QCOMPARE(Audit(wild, {}).findings(), QStringList{"broken"});
    }

    void aRecordingEndsOnExactlyTheScore() {
        for (std::size_t index = 0; index < 30; ++index) {
            const Conditions conditions{static_cast<Environment>(index % 5), index % 2 == 0, 200,
                                        index % 2 == 0 ? 2.0 : 0.0, index % 4 == 1};
            QVERIFY(Recording(m_bodies[index], conditions).poseAt(trialSeconds).distance ==
                    score(m_bodies[index], conditions).distance);
        }
    }

    void theAuditNamesEachGap() {
        Audit audit(m_bodies.front(), {});
        std::set<double> distances;
        for (Score* each :
             {&audit.score, &audit.halfStep, &audit.eighthStep, &audit.jittered, &audit.withoutGrip, &audit.passive}) {
            distances.insert(std::exchange(*each, {10}).distance);
        }
        QCOMPARE(distances.size(), 6U);
        audit.passive = {0};
        QCOMPARE(audit.findings(), QStringList{"sound"});
        audit.eighthStep = {2.5};
        audit.passive = {9};
        QCOMPARE(audit.findings(), (QStringList{"time_step", "passive"}));
        VERIFY_CONTAINS(audit.verdict(), "keeps 25 %");
    }
};

LIFEBENCH_SUITE(PhysicsTest)

} // namespace lifebench::testing::physics_test

#include "physics_test.moc"
