#include "core/models/creatures/audit.h"
#include "core/models/creatures/batch.h"
#include "core/models/creatures/lockstep.h"
#include "core/models/creatures/variation.h"
#include "core/support/parallel.h"
#include "core/support/quantile.h"
#include "core/support/simd.h"
#include "tests/support/testing.h"

#include <set>

using namespace lifebench::creatures;

namespace lifebench::testing {

class BatchTest : public QObject {
    Q_OBJECT

    /// Five of every size, tangled by many mutations, and one that breaks.
    static std::vector<Genome> mixedBodies() {
        std::vector<Genome> bodies;
        Random random(1, {});
        Genome genome = randomGenome(random);
        for (std::size_t joints = minJoints; bodies.size() < 30; joints = minJoints + bodies.size() % 6) {
            for (int birth = 0; birth < 20 || genome.joints.size() != joints; ++birth) {
                genome = mutated(genome, 2, random);
            }
            bodies.push_back(genome);
        }
        bodies[4].muscles.front().stiffness = 1e7;
        return bodies;
    }

    static bool sameState(const Runner& a, const Runner& b) {
        bool same = a.sound == b.sound;
        for (std::size_t i = 0; a.sound && i < a.body.jointCount; ++i) {
            same = same && a.body.x[i] == b.body.x[i] && a.body.y[i] == b.body.y[i] && a.body.vx[i] == b.body.vx[i] &&
                   a.body.vy[i] == b.body.vy[i];
        }
        for (std::size_t i = 0; a.sound && i < maxMuscles; ++i) {
            same =
                same && a.body.sides[i].known == b.body.sides[i].known && a.body.sides[i].left == b.body.sides[i].left;
        }
        return same;
    }

    std::vector<Genome> m_bodies = mixedBodies();

private Q_SLOTS:
    void cleanup() { useSimdTarget(simdTargets().front()); }

    void everyTargetScoresABatchExactlyAsItsBodiesAlone() {
        std::vector<Trial> trials;
        for (const Genome& genome : m_bodies) {
            for (int environment = 0; environment < 5; ++environment) {
                trials.push_back({&genome, {static_cast<Environment>(environment)}});
            }
            trials.push_back({&genome, {.grip = 0, .settleTime = 2}, {.substeps = 2, .jitter = trials.size()}});
            trials.push_back({&genome, {}, {.passive = true}});
        }
        std::vector<Score> alone;
        std::set<double> distances;
        for (const Trial& trial : trials) {
            alone.push_back(runTrial(*trial.genome, trial.conditions, trial.options));
            distances.insert(alone.back().distance);
        }
        QCOMPARE_GT(distances.size(), 190U);
        for (const SimdTarget& target : simdTargets()) {
            useSimdTarget(target);
            QVERIFY2(runTrials(trials) == alone, target.name.c_str());
        }
    }

    void unsortedBodiesEndInExactlyTheSameState() {
        const Physics physics = Conditions().physics();
        std::vector<Runner> atStart;
        atStart.reserve(m_bodies.size());
        for (const Genome& genome : m_bodies) {
            atStart.push_back({Body(genome, 0), &genome});
        }
        std::vector<Runner> alone = atStart;
        for (Runner& runner : alone) {
            runner.advance(physics, {0, 600});
        }
        QVERIFY(!alone[4].sound);
        for (const SimdTarget& target : simdTargets()) {
            useSimdTarget(target);
            std::vector<Runner> together = atStart;
            advanceTogether(together, physics, {0, 250});
            advanceTogether(together, physics, {250, 600});
            QVERIFY2(std::equal(alone.begin(), alone.end(), together.begin(), sameState), target.name.c_str());
        }
    }

    void robustScoresAndAuditsAreThoseOfSingleTrials() {
        const Conditions robust{.robust = true, .settleTime = 2};
        const std::span bodies = std::span(m_bodies).first(6);
        std::vector<Score> scores;
        withThreads(3, [&] { scores = scoreAll(bodies, robust); });
        for (std::size_t index = 0; const Audit& audit : auditAll(bodies, robust)) {
            const Genome& genome = bodies[index];
            QVERIFY(scores[index++] == score(genome, robust) && audit.score == score(genome, robust));
            QVERIFY(audit.halfStep == runTrial(genome, robust, {.substeps = 2}).distance);
            QVERIFY(audit.eighthStep == runTrial(genome, robust, {.substeps = 8}).distance);
            QVERIFY(audit.passive == runTrial(genome, robust, {.passive = true}).distance);
            QVERIFY(audit.withoutGrip == runTrial(genome, {.grip = 0, .settleTime = 2}).distance);
            std::vector<double> jittered;
            for (std::uint64_t start = 1; start <= 5; ++start) {
                jittered.push_back(runTrial(genome, robust, {.jitter = start}).distance);
            }
            QVERIFY(audit.jittered == median(jittered));
        }
    }

    void anInterruptedBatchGivesNoScores() {
        Interrupt interrupt;
        interrupt.request();
        QVERIFY(scoreAll(m_bodies, {.robust = true}, interrupt).empty());
    }
};

LIFEBENCH_SUITE(BatchTest)

} // namespace lifebench::testing

#include "batch_test.moc"
