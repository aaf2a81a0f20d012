#include "core/models/particles/particle.h"
#include "tests/support/testing.h"
#include "ui/document/worker.h"

#include <future>

namespace lifebench::testing {

/// The thread sanitizer runs this folder. It cannot see the locks of Qt and oneTBB, which are not built with it, so
/// there is no event loop here, and the worlds are small enough to stay on the worker's own thread.
class WorkerTest : public QObject {
    Q_OBJECT

    static RunRecord recordOf(Worker& worker) {
        const auto promise = std::make_shared<std::promise<RunRecord>>();
        worker.post([promise](const Run& run) { promise->set_value(run.record()); });
        return promise->get_future().get();
    }

    static QString answerTo(Worker& worker, std::function<void(Run&)> command) {
        const auto promise = std::make_shared<std::promise<QString>>();
        worker.post(std::move(command), [promise](const QString& error) { promise->set_value(error); });
        return promise->get_future().get();
    }

    static Run smallRun() { return Run(particlePreset({"count=3"})); }

private Q_SLOTS:
    void aRunThatCannotStartAnswersEveryRequest() {
        Worker worker([] {});
        worker.start([]() -> Run { throw Error("no room"); });
        QCOMPARE(answerTo(worker, [](Run&) {}), "It could not be started: no room");
        QCOMPARE(worker.take().error, "It could not be started: no room");

        worker.addSteps(1);
        Worker::News news = worker.take();
        for (; news.owesSteps; news = worker.take()) {
            std::this_thread::yield();
        }
        VERIFY_CONTAINS(news.error, "no room");

        worker.start(smallRun);
        QCOMPARE(answerTo(worker, [](Run&) {}), "");
    }

    void anUnreadErrorOutlastsOthersAndItsRun() {
        Worker worker([] {});
        worker.start(smallRun);
        for (const char* message : {"first", "second", "first"}) {
            worker.post([message](Run&) { throw Error(message); });
        }
        worker.start(smallRun);
        QCOMPARE(answerTo(worker, [](Run&) { throw Error("answered"); }), "answered");
        QCOMPARE(worker.take().error, "first\nsecond");
        QCOMPARE(worker.take().error, "");
    }

    void aStormOfCommandsLeavesARunThatReplays() {
        std::atomic<int> announcements = 0;
        Worker worker([&] { ++announcements; });
        const auto startAfresh = [&](Seed seed) {
            return worker.start([seed] { return Run(particlePreset({"count=30", "sample_interval=1"}, seed)); });
        };
        std::uint64_t wanted = startAfresh(0);
        Random random(1, {});
        std::size_t framesRead = 0;
        std::size_t mostSamples = 0;
        for (Seed turn = 0; turn < 3000; ++turn) {
            const std::uint32_t choice = random.below(10);
            if (turn % 1000 == 500) {
                wanted = startAfresh(turn);
            } else if (choice == 0) {
                worker.setRunning(random.below(4) > 0);
            } else if (choice == 1) {
                worker.addSteps(20);
            } else if (choice == 2) {
                worker.setPace(random.below(4) > 0 ? 0 : 5000);
            } else if (choice == 3) {
                worker.post([friction = random.uniform()](Run& run) {
                    Preset next = run.current();
                    next.change({{"friction", friction}});
                    run.setParameters(next.parameters);
                });
            } else if (choice == 4) {
                QVERIFY(!recordOf(worker).state.isEmpty());
            }
            const Worker::News news = worker.take();
            QCOMPARE(news.error, "");
            if (news.frame) {
                QCOMPARE(static_cast<const particles::ParticleFrame&>(*news.frame).dots.size(), 30U);
                ++framesRead;
            }
            if (news.history) { // Read here while the worker adds to its own copy.
                QCOMPARE(news.history->sample(0).front(), 0.0);
                mostSamples = std::max(mostSamples, news.history->rowCount());
            }
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
        worker.setRunning(false);
        worker.addSteps(50);
        while (recordOf(worker).step < 50) {
            std::this_thread::yield();
        }
        const RunRecord record = recordOf(worker);
        QCOMPARE(worker.take().runNumber, wanted);
        QCOMPARE(replay(record).record().state, record.state);
        QVERIFY(announcements > 0 && framesRead > 0 && mostSamples > 1);
    }
};

LIFEBENCH_SUITE(WorkerTest)

} // namespace lifebench::testing

#include "worker_test.moc"
