#include "core/models/creatures/creature.h"
#include "core/models/creatures/creature_model.h"
#include "core/support/quantile.h"
#include "tests/core/models/creatures/lineage.h"
#include "tests/support/testing.h"

using namespace lifebench::creatures;

namespace lifebench::testing::learning_test {

/// What whole runs of 100 generations achieve, over many seeds.
class LearningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void topHalfLearnsToWalk() {
        std::vector<double> best;
        for (Seed seed = 1; seed <= 5; ++seed) {
            Run run(presetWith(creatures::model(), {"physics=original"}, seed));
            advance(run, 100);
            QCOMPARE(metricNamed(run, "evaluations"), 5100);
            best.push_back(metricNamed(run, "best_distance"));
        }
        QCOMPARE_GE(median(best), 70);
    }

    void robustChampionsSurviveAFinerTimeStep() {
        int surviving = 0;
        for (const QString environment : {"flat", "slope", "ice", "moon", "water"}) {
            for (Seed seed = 1; seed <= 4; ++seed) {
                Run run(presetWith(creatures::model(),
                                   {"physics=original", "scoring=robust", "environment=" + environment}, seed));
                advance(run, 100);
                const Champion champion = lineageOf(run).champions.back();
                const double finer = runTrial(champion.creature->genome, champion.conditions, {.substeps = 8}).distance;
                surviving += finer >= 0.8 * champion.creature->score.distance ? 1 : 0;
            }
        }
        qInfo("%d of 20 keep four fifths of their distance", surviving);
        QCOMPARE_GE(surviving, 16);
    }
};

LIFEBENCH_SUITE(LearningTest)

} // namespace lifebench::testing::learning_test

#include "learning_test.moc"
