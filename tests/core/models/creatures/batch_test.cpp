#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome/variation.h"
#include "core/models/creatures/trial/audit.h"
#include "core/models/creatures/trial/batch.h"
#include "core/support/parallel.h"
#include "core/support/quantile.h"
#include "core/support/simd.h"
#include "tests/core/models/creatures/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#include <set>

using namespace lifebench::creatures;

namespace lifebench::testing::batch_test {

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
        return same;
    }

    std::vector<Genome> m_bodies = mixedBodies();

private Q_SLOTS:
    void cleanup() { useSimdTarget(simdTargets().front()); }

    void everyTargetScoresABatchExactlyAsItsBodiesAlone() {
        const Conditions rough = Conditions::from(
            presetWith(model(),
                       {"physics=strict", "terrain=[[-1,0.3],[-0.5,0],[0,0.1],[0.01,0.2],[1,0]]", "fitness=work"})
                .parameters);
        std::vector<Trial> trials;
        for (const Genome& genome : m_bodies) {
            for (int environment = 0; environment < 5; ++environment) {
                trials.push_back({&genome, {static_cast<Environment>(environment)}});
            }
            trials.push_back({&genome, {.grip = 0, .settleTime = 2}, {.substeps = 2, .jitter = trials.size()}});
            trials.push_back({&genome, {}, {.passive = true}});
            for (const Arithmetic arithmetic : {Arithmetic::Single, Arithmetic::Double}) {
                trials.push_back({&genome, {.strict = true, .arithmetic = arithmetic}, {.watched = true}});
                trials.push_back(
                    {&genome, {.environment = Environment::Water, .strict = true, .arithmetic = arithmetic}});
                trials.push_back({&genome, arithmetic == Arithmetic::Single ? rough : rough.forAudit()});
            }
        }
        std::vector<Score> alone;
        std::set<double> distances;
        for (const Trial& trial : trials) {
            alone.push_back(runTrial(*trial.genome, trial.conditions, trial.options));
            distances.insert(alone.back().distance);
        }
        QCOMPARE_GT(distances.size(), 355U);
        for (const SimdTarget& target : simdTargets()) {
            useSimdTarget(target);
            QVERIFY2(runTrials(trials) == alone, target.name.c_str());
        }
    }

    void unsortedBodiesEndInExactlyTheOraclesState() {
        for (const Conditions& conditions : {Conditions(), Conditions{Environment::Water},
                                             Conditions{.environment = Environment::Slope, .selfCollision = false}}) {
            std::vector<Runner> atStart;
            atStart.reserve(m_bodies.size());
            for (const Genome& genome : m_bodies) {
                atStart.push_back({Body(genome, 0), &genome});
            }
            std::vector<Runner> alone = atStart;
            for (Runner& runner : alone) {
                runner.sound = oracle::advance(runner.body, *runner.genome, conditions.physics(), {0, 600});
            }
            QVERIFY(!alone[4].sound && alone[5].sound);
            for (const SimdTarget& target : simdTargets()) {
                useSimdTarget(target);
                std::vector<Runner> together = atStart;
                for (std::span<Runner> rest = together; !rest.empty();) {
                    const std::span<Runner> members = rest.first(std::min(rest.size(), SimdBatch::width({})));
                    const std::unique_ptr<SimdBatch> batch = SimdBatch::of(members, conditions.physics());
                    batch->advance({0, 250});
                    batch->advance({250, 600});
                    batch->report(members);
                    rest = rest.subspan(members.size());
                }
                QVERIFY2(std::equal(alone.begin(), alone.end(), together.begin(), sameState), target.name.c_str());
            }
        }
    }

    void robustScoresAndAuditsAreThoseOfSingleTrials() {
        const Conditions robust{.robust = true, .settleTime = 2};
        const std::span bodies = std::span(m_bodies).first(6);
        std::vector<Score> scores;
        withThreads(3, [&] { scores = scoreAll(bodies, robust); });
        for (std::size_t index = 0; const Audit& audit : auditAll(bodies, robust)) {
            const Genome& genome = bodies[index];
            QVERIFY(scores[index++] == score(genome, robust) && audit.score.distance == score(genome, robust).distance);
            QVERIFY(audit.halfStep.distance == runTrial(genome, robust, {.substeps = 2}).distance);
            QVERIFY(audit.eighthStep.distance == runTrial(genome, robust, {.substeps = 8}).distance);
            QVERIFY(audit.passive.distance == runTrial(genome, robust, {.passive = true}).distance);
            QVERIFY(audit.withoutGrip.distance == runTrial(genome, {.grip = 0, .settleTime = 2}).distance);
            std::vector<double> jittered;
            for (std::uint64_t start = 1; start <= 5; ++start) {
                jittered.push_back(runTrial(genome, robust, {.jitter = start}).distance);
            }
            QVERIFY(audit.jittered.distance == median(jittered));
        }
    }

    void anAuditChecksInDoublePrecisionWhatWasScoredInSingle() {
        const Conditions single = Conditions::from(presetWith(model(), {}).parameters);
        const Conditions precise{.strict = true, .arithmetic = Arithmetic::Double};
        const Genome& genome = m_bodies.front();
        const Audit audit(genome, single);
        QVERIFY(audit.score.distance == score(genome, single).distance);
        QVERIFY(audit.score.distance != score(genome, precise).distance);
        QVERIFY(audit.halfStep == runTrial(genome, precise, {.substeps = 2}));
        QVERIFY(audit.eighthStep == runTrial(genome, precise, {.substeps = 8}));
    }

    void anInterruptedBatchGivesNoScores() {
        Interrupt interrupt;
        interrupt.request();
        QVERIFY(scoreAll(m_bodies, {.robust = true}, interrupt).empty());
    }
};

LIFEBENCH_SUITE(BatchTest)

} // namespace lifebench::testing::batch_test

#include "batch_test.moc"
