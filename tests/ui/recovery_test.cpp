#include "core/formats/own/autosave_file.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/document/notebook_keeper.h"
#include "ui/widgets/banner.h"
#include "ui/window/autosave.h"
#include "ui/window/recovery.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QProcess>

namespace lifebench::testing {

class RecoveryTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    static constexpr const char* victimsFolder = "LIFEBENCH_TEST_AUTOSAVE";

    static Preset smallWorld() { return particlePreset({"count=60"}); }
    static QStringList copiesIn(const QString& folder) { return QDir(folder).entryList({"*.autosave"}); }

    /// Leaves the run at step 12, with an edit and a note.
    static void work(Driver& driver) {
        driver.load(smallWorld());
        driver.session().transport().step(12);
        QTRY_COMPARE_WITH_TIMEOUT(driver.session().frame()->step, 12, patience);
        driver.document().change({}, {{"friction", 0.5}});
        driver.record();
        driver.session().notebook().setNote(1, "keep me", Gesture::None);
    }

    static QString offered(Driver& driver) {
        offerRecovery(driver.window());
        const auto box = [] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); };
        return QTest::qWaitFor([&] { return box() != nullptr; }, patience) ? box()->text() : "(no offer)";
    }

    static QString abandonCopy(const QString& folder) {
        const std::shared_ptr<AutosaveFile> file = AutosaveFile::create(folder);
        file->write(Run(smallWorld()).record());
        return file->path();
    }

private Q_SLOTS:
    void workComesBackAfterAKill() {
        Driver driver;
        if (qEnvironmentVariableIsSet(victimsFolder)) {
            driver.window().settings().setValue("autosaveFolder", qEnvironmentVariable(victimsFolder));
            work(driver);
            QTest::qWait(2 * patience);
            QFAIL("This process should have been killed");
        }
        driver.load(smallWorld());
        const QString folder = driver.path("autosave");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimsFolder, folder);
        environment.insert("TMPDIR", driver.path("."));
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"recovery_test", QTest::currentTestFunction()});
        const auto isComplete = [&] {
            const QStringList copies = copiesIn(folder);
            return !copies.isEmpty() && readFile(folder + u'/' + copies.front()).contains("keep me");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isComplete(), patience);
        const QStringList left = copiesIn(folder);
        QVERIFY(AutosaveFile::claimAbandoned(folder).empty()); // Its owner is alive.
        victim.kill();
        QVERIFY(victim.waitForFinished() && victim.exitStatus() == QProcess::CrashExit);

        VERIFY_CONTAINS(offered(driver), "Step 12");
        QVERIFY(AutosaveFile::claimAbandoned(folder).empty()); // No other instance offers it meanwhile.
        Driver::click("Restore");
        QCOMPARE(Run(driver.record()).simulation().hash(), hashAfter(smallWorld(), 12));
        QCOMPARE(driver.document().parameters().real("friction"), 0.5);
        QCOMPARE(driver.session().notebook().notebook().entries.at(1).note, "keep me");
        QVERIFY(driver.window().isWindowModified());
        QCOMPARE(copiesIn(folder), left);
        driver.session().transport().step(1);
        QTRY_COMPARE_WITH_TIMEOUT(AutosaveFile(folder + u'/' + left.front()).read().step, 13, patience);

        driver.answerFileDialog(driver.path("run.json"));
        driver.window().files().saveRun(driver.window().activeWorkspace(), false);
        QTRY_VERIFY_WITH_TIMEOUT(QDir(folder).isEmpty(), patience);
    }

    void anOfferCanWaitOrBeDeclined() {
        Driver driver;
        driver.load(smallWorld());
        const QString copy = abandonCopy(driver.path("autosave"));
        VERIFY_CONTAINS(offered(driver), "Restore it?");
        Driver::click("Ask Next Time");
        QTRY_COMPARE(AutosaveFile::claimAbandoned(driver.path("autosave")).size(), 1U);
        VERIFY_CONTAINS(offered(driver), "Restore it?");
        Driver::click("Discard");
        QVERIFY(!QFile::exists(copy));
    }

    void aDamagedCopyIsReportedOnceAndKept() {
        Driver driver;
        driver.load(smallWorld());
        const QString copy = abandonCopy(driver.path("autosave"));
        const QByteArray whole = readFile(copy);
        for (const qsizetype size : {qsizetype{0}, qsizetype{30}, whole.size() / 2, whole.size() - 1}) {
            writeFile(copy, whole.left(size));
            VERIFY_CONTAINS(refusal([&] { std::ignore = AutosaveFile(copy).read(); }), "damaged");
        }
        VERIFY_CONTAINS(offered(driver), copy + ".unreadable");
        QVERIFY(QFile::exists(copy + ".unreadable") && copiesIn(driver.path("autosave")).isEmpty());
    }

    void twoWindowsKeepTheirOwnCopiesAndShareRecentFiles() {
        Driver driver;
        work(driver);
        QSettings same(driver.path("settings.ini"), QSettings::IniFormat);
        auto other = std::make_unique<MainWindow>(same);
        other->activeWorkspace().session().transport().setRunning(false);
        other->activeWorkspace().document().change({}, {{"friction", 0.25}});
        QTRY_COMPARE_WITH_TIMEOUT(copiesIn(driver.path("autosave")).size(), 2, patience);
        other.reset();
        QTRY_COMPARE(copiesIn(driver.path("autosave")).size(), 1);
        const QStringList copies = copiesIn(driver.path("autosave"));
        QCOMPARE(AutosaveFile(driver.path("autosave/" + copies.front())).read().step, 12);

        driver.window().settings().sync();
        // As another process would leave it.
        writeFile(
            driver.path("settings.ini"),
            readFile(driver.path("settings.ini")).replace("[General]\n", "[General]\nrecentFiles=/theirs.json\n"));
        driver.window().files().remember(driver.path("settings.ini"));
        QVERIFY(readFile(driver.path("settings.ini")).contains("settings.ini, /theirs.json"));
    }

    void aFileThatChangedElsewhereIsNotReplacedUnasked() {
        Driver driver;
        work(driver);
        const QString path = driver.path("run.json");
        driver.answerFileDialog(path);
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!driver.window().isWindowModified());
        QFile theirs(path);
        QVERIFY(theirs.open(QIODevice::WriteOnly) && theirs.write("theirs") > 0 && theirs.flush());
        QVERIFY(theirs.setFileTime(QDateTime::currentDateTime().addSecs(5), QFileDevice::FileModificationTime));
        driver.answerQuestion("Cancel");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        driver.record();
        QCOMPARE(readFile(path), "theirs");
        driver.answerQuestion("Replace");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        driver.record();
        QCOMPARE(openPreset(path).run.value().step, 12);
    }

    void aFailedAutosaveIsPointedOut() {
        Driver driver;
        writeFile(driver.path("autosave"), "a file where the folder should be");
        work(driver);
        Banner& banner = driver.window().activeWorkspace().banner();
        QTRY_VERIFY_WITH_TIMEOUT(banner.isVisible(), patience);
        VERIFY_CONTAINS(banner.findChild<QLabel*>()->text(), "could not be autosaved");
        QVERIFY(driver.session().openRun().hasUnsavedWork());
    }
};

LIFEBENCH_SUITE(RecoveryTest)

} // namespace lifebench::testing

#include "recovery_test.moc"
