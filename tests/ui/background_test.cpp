#include "tests/ui/driver.h"
#include "ui/widgets/tasks/background.h"
#include "ui/widgets/tasks/task_bar.h"

#include <QProgressDialog>
#include <QPushButton>
#include <QThreadPool>

#include <future>

namespace lifebench::testing {

class BackgroundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void longJobsHoldUpNeitherThePainterNorEachOther() {
        const int jobs = QThreadPool::globalInstance()->maxThreadCount() + 1;
        const auto started = std::make_shared<std::atomic<int>>(0);
        std::promise<void> release; // Going, it frees the jobs.
        const std::shared_future<void> released = release.get_future();
        std::vector<TaskBar> bars(static_cast<std::size_t>(jobs));
        for (TaskBar& bar : bars) {
            bar.start([started, released](Job& /*job*/) {
                ++*started;
                released.wait();
                return true;
            });
        }
        QTRY_COMPARE(started->load(), jobs);
        // The painter may be using the pool for a moment. The jobs, which are held, would never leave it.
        QTRY_COMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);
    }

    void whatATaskThrowsReachesTheUserOnce() {
        Driver driver;
        Task task(shownAs("It was not drawn.", &driver.window()));
        const auto fail = [&] {
            task.start([](Job& /*job*/) -> int { throw std::length_error("it is too long"); },
                       [](int) { QFAIL("It was taken for a result"); });
            QTRY_VERIFY(!task.isBusy());
        };
        fail();
        QCOMPARE(driver.takeMessage(), "It was not drawn.\n\nIt is too long.");
        fail();
        QVERIFY(QApplication::activeModalWidget() == nullptr);
    }

    void aFailedWriteIsReported_data() {
        QTest::addColumn<bool>("ownerGoes");
        QTest::newRow("its dialog is dismissed") << false;
        QTest::newRow("its owner goes") << true;
    }

    void aFailedWriteIsReported() {
        QFETCH(const bool, ownerGoes);
        Driver driver;
        auto* owner = new QWidget(&driver.window());
        std::promise<void> release;
        const auto write = [released = release.get_future().share()] {
            released.wait();
            throw Error("the disk is full");
        };
        writeInBackground(owner, "It was not saved.", write, [] { QFAIL("It was taken for a success"); });
        auto* dialog = owner->findChild<QProgressDialog*>();
        QVERIFY(dialog->findChild<QPushButton*>() == nullptr);
        dialog->cancel(); // As Esc does.
        if (ownerGoes) {
            delete owner;
        }
        release.set_value();
        QCOMPARE(driver.takeMessage(), "It was not saved.\n\nThe disk is full.");
    }

    void saveAnswersWhenTheRunCouldNotStart() {
        Driver driver;
        RunRecord damaged = Run(particlePreset()).record();
        damaged.state.chop(9);
        driver.session().transport().setRunning(false);
        driver.session().openRun().open(damaged, {});
        VERIFY_CONTAINS(driver.takeMessage(), "could not be started");
        driver.answerFileDialog(driver.path("run.json"));
        driver.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(driver.takeMessage(), "The run was not saved.\n\nIt could not be started");
    }
};

LIFEBENCH_SUITE(BackgroundTest)

} // namespace lifebench::testing

#include "background_test.moc"
