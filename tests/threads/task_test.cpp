#include "core/support/error.h"
#include "tests/support/testing.h"
#include "ui/widgets/tasks/task.h"

#include <thread>

namespace lifebench::testing {

class TaskTest : public QObject {
    Q_OBJECT

    /// The threads are joined before their events are read, since the thread sanitizer cannot see Qt's locks.
    static void settle(const Task& task) {
        do {
            Task::waitForAll();
            QCoreApplication::sendPostedEvents();
        } while (task.isBusy());
    }

    static int untilCancelled(const Job& job) {
        while (!job.isCancelled()) {
            std::this_thread::yield();
        }
        return -1;
    }

    static auto returning(int value) {
        return [value](Job& /*job*/) { return value; };
    }

    auto note() {
        return [this](int value) { m_log << QString::number(value); };
    }

    Task::OnError noteError() {
        return [this](const QString& message) { m_log << message; };
    }

    QStringList m_log;

private Q_SLOTS:
    void init() { m_log.clear(); }

    void startSupersedesAllEarlierWork() {
        Task task(noteError());
        task.start(untilCancelled, note());
        task.follow(returning(1), note());
        task.start(returning(2), note());
        settle(task);
        QCOMPARE(m_log, QStringList{"2"});
    }

    void followSupersedesOnlyWhatWaits() {
        Task task(noteError());
        for (int value = 0; value <= 100; ++value) {
            task.follow(returning(value), note());
        }
        settle(task);
        QCOMPARE(m_log, (QStringList{"0", "100"}));
    }

    void anErrorTakesThePlaceOfTheResult() {
        Task task(noteError());
        task.start([](Job& /*job*/) -> int { throw Error("no room"); }, note());
        task.follow(returning(1), note());
        settle(task);
        QCOMPARE(m_log, (QStringList{"no room", "1"}));
    }

    void workThatIsAskedToStopStillAnswers() {
        Task task(noteError());
        task.start(untilCancelled, note());
        task.job()->cancel();
        settle(task);
        QCOMPARE(m_log, QStringList{"-1"});
    }

    void workEndsUnheardWithItsTask() {
        Task(noteError()).start(untilCancelled, note());
        settle(Task(noteError()));
        QCOMPARE(m_log, QStringList());
    }

    void aJobGoesOnAfterEveryPause() {
        constexpr int total = 2000;
        std::atomic<int> allowed = 0;
        int done = 0;
        bool isWhole = false;
        Job job;
        std::thread thread([&] {
            isWhole = job.carryOut([&](const Interrupt& interrupt) {
                while (done < total && !interrupt.requested()) {
                    done < allowed ? job.report(++done, total) : std::this_thread::yield();
                }
                return done == total;
            });
        });
        while (allowed < total) {
            job.setPaused(true);
            allowed += 100;
            job.setPaused(false);
            while (job.share() < allowed / double{total}) {
                std::this_thread::yield();
            }
        }
        thread.join();
        QVERIFY(isWhole && !job.isCancelled());
        QCOMPARE(job.share(), 1);
    }

    void aPausedJobCanBeCancelled() {
        Job job;
        job.setPaused(true);
        bool isWhole = true;
        std::thread thread(
            [&] { isWhole = job.carryOut([](const Interrupt& interrupt) { return !interrupt.requested(); }); });
        job.cancel();
        thread.join();
        QVERIFY(!isWhole && !job.isPaused());
    }
};

LIFEBENCH_SUITE(TaskTest)

} // namespace lifebench::testing

#include "task_test.moc"
