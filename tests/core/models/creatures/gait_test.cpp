#include "core/models/creatures/genome/validity.h"
#include "core/models/creatures/genome/variation.h"
#include "core/models/creatures/trial/batch.h"
#include "core/models/creatures/trial/recording.h"
#include "tests/support/testing.h"

#include <numbers>
#include <set>

namespace lifebench::testing {

class GaitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void watchingChangesNoScoreAndFindsTheThirds() {
        Random random(1, {});
        std::vector<creatures::Genome> genomes(9);
        std::ranges::generate(genomes, [&] { return creatures::randomGenome(random); });
        const std::vector<creatures::Score> watched = creatures::scoreAll(genomes, {}, {}, true);
        for (std::size_t index = 0; index < genomes.size(); ++index) {
            const creatures::Recording recording(genomes[index], {});
            QCOMPARE(watched[index].distance, recording.score.distance);
            for (double start = 0; const double third : watched[index].gait.value().thirds) {
                VERIFY_NEAR(third, recording.poseAt(start + 5).distance - recording.poseAt(start).distance, 1e-9);
                start += 5;
            }
        }
    }

    void aTumblingBodyTurns() {
        creatures::Body body({1, {{0, 0}, {1, 0}, {0, 1}}, {}}, 0);
        const auto posed = [&body](int look) {
            for (std::size_t joint = 0; joint < 3; ++joint) {
                const double angle = 2 * std::numbers::pi *
                                     (-4.0 * look / creatures::GaitWatcher::looks + static_cast<double>(joint) / 3);
                body.x[joint] = 0.1 * look + std::cos(angle);
                body.y[joint] = 2 + std::sin(angle);
            }
            return body;
        };
        creatures::GaitWatcher watcher(posed(0));
        for (int look = 1; look <= creatures::GaitWatcher::looks; ++look) {
            watcher.look(posed(look));
        }
        VERIFY_NEAR(watcher.gait().turns, -4, 1e-9);
        VERIFY_NEAR(watcher.gait().height, 2, 1e-9);
    }

    void wholeRangesReachWhatBirthDoesNot() {
        Random random(1, {});
        std::set<std::size_t> jointCounts;
        std::array<double, 2> widestStroke{};
        for (int count = 0; count < 200; ++count) {
            const std::array genomes{creatures::randomGenome(random), creatures::genomeFromWholeRanges(random)};
            QVERIFY(creatures::isValid(genomes[1]));
            jointCounts.insert(genomes[1].joints.size());
            for (std::size_t kind = 0; kind < 2; ++kind) {
                for (const creatures::Muscle& muscle : genomes[kind].muscles) {
                    widestStroke[kind] = std::max(widestStroke[kind], muscle.longLength / muscle.shortLength);
                }
            }
        }
        QCOMPARE(jointCounts.size(), creatures::maxJoints - creatures::minJoints + 1);
        QVERIFY(widestStroke[0] < 1.9 && widestStroke[1] > 8);
    }
};

LIFEBENCH_SUITE(GaitTest)

} // namespace lifebench::testing

#include "gait_test.moc"
