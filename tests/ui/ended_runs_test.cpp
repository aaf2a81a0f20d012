#include "core/formats/own/built_ins.h"
#include "core/formats/own/run_file.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/document/notebook_keeper.h"
#include "ui/document/safety_copy.h"
#include "ui/models/floys/applet_buttons.h"
#include "ui/view/world_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/input_files.h"
#include "ui/window/recovery.h"

#include <QApplication>
#include <QDir>

namespace lifebench::testing {

/// No run is lost by ending it.
class EndedRunsTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    using Ending = std::function<void(Driver&)>;

    static void advanceBy(Driver& driver, Step steps) {
        driver.session().transport().step(steps);
        QTRY_VERIFY_WITH_TIMEOUT(!driver.session().transport().isBusy(), patience);
        driver.record();
    }

    static void pressFloys(Driver& driver, const QString& button) {
        Driver::click(button, &driver.find<floys::AppletButtons>());
    }

    /// Leaves a run that would be missed at step 7.
    static RunRecord handleMuch(Driver& driver) {
        driver.load(builtInPreset("floys"));
        for (int press = 0; press < 10; ++press) {
            pressFloys(driver, "Strangers");
        }
        advanceBy(driver, 7);
        return driver.record();
    }

    static QList<Step> stepsOfCopies(Driver& driver) {
        QList<Step> steps;
        for (const QFileInfo& file : QDir(driver.path("autosave")).entryInfoList({"*.autosave"})) {
            // One may go while it is being read.
            refusal([&] { steps << AutosaveFile(file.filePath()).read().step; });
        }
        std::sort(steps.begin(), steps.end());
        return steps;
    }

    static bool isSameRun(const RunRecord& a, const RunRecord& b) {
        return a.step == b.step && a.state == b.state && a.events == b.events && a.history == b.history &&
               a.start.seed == b.start.seed && a.start.parameters == b.start.parameters;
    }

private Q_SLOTS:
    void oneUndoBringsTheRunBack_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<Ending>("end");
        const auto row = [](const char* name, const char* preset, const Ending& end) {
            QTest::newRow(name) << preset << end;
        };
        row("Restart", "creatures", [](Driver& driver) { driver.press(Qt::Key_R, Qt::ControlModifier); });
        row("New Seed", "particles", [](Driver& /*driver*/) { Driver::click("New Seed"); });
        row("a parameter", "particles", [](Driver& driver) { driver.fillIn(driver.find<QWidget>("species"), "2"); });
        for (const char* button : {"Start", "Stop", "Default", "Behavior"}) {
            row(button, "floys", [button](Driver& driver) { pressFloys(driver, button); });
        }
        row("Properties", "floys", [](Driver& driver) {
            pressFloys(driver, "Properties");
            driver.fillIn(*QApplication::activeModalWidget()->findChild<QWidget*>("max_speed"), "3");
        });
        row("a preset", "particles",
            [](Driver& driver) { driver.window().files().openListed(builtInPreset("cells")); });
        row("a run", "particles",
            [](Driver& driver) { driver.window().files().openRecord(Run(particlePreset()).record()); });
        row("genomes", "creatures", [](Driver& driver) {
            const Opened opened = openPreset(sourcePath("tests/data/creatures/random-100.json"));
            driver.window().activeWorkspace().view().openGenomes(opened.genomes, opened.preset);
            driver.document().undoStack().clear(); // Showing the first of them is an edit of its own.
            Driver::click("Start a Run from Them");
        });
    }

    void oneUndoBringsTheRunBack() {
        QFETCH(const QString, preset);
        QFETCH(const Ending, end);
        Driver driver;
        driver.load(builtInPreset(preset));
        advanceBy(driver, 3);
        const RunRecord first = driver.record();
        end(driver);
        driver.session().transport().setRunning(false);
        advanceBy(driver, 1);
        const RunRecord second = driver.record();
        QVERIFY(!isSameRun(first, second));
        QCOMPARE(driver.document().undoStack().count(), 1);

        driver.window().activeWorkspace().view().setFocus();
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isSameRun(driver.record(), first));
        QVERIFY(driver.session().history() == first.history);
        QVERIFY(driver.document().parameters() == first.current().parameters);
        driver.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(isSameRun(driver.record(), second));
    }

    void aWorldThatGrewComesBackAtItsOldSize() {
        Driver driver;
        driver.load(particlePreset());
        driver.fillIn(driver.find<QWidget>("count"), "600");
        advanceBy(driver, 3);
        const RunRecord before = driver.record();
        Driver::click("Grow the World");
        QCOMPARE(driver.record().step, 0);
        driver.document().undoStack().undo();
        QVERIFY(isSameRun(driver.record(), before));
    }

    void stoppingAnEvolutionOffersUndo() {
        Driver driver;
        driver.load(builtInPreset("floys-evolving"));
        advanceBy(driver, 5);
        const RunRecord before = driver.record();
        pressFloys(driver, "Stop");
        QCOMPARE(driver.record().step, 0);
        Driver::click("Undo", &driver.window().activeWorkspace().banner());
        QVERIFY(isSameRun(driver.record(), before));
    }

    void noDialogSavesOverAnInputOfAnotherKind() {
        Driver driver;
        const QByteArray run = runFile(Run(particlePreset()).record());
        writeFile(driver.path("run.json"), run);
        driver.window().files().open(driver.path("run.json"));
        QTRY_VERIFY(!driver.session().openRun().path().isEmpty());
        writeFile(driver.path("journal.txt"), {});
        for (const char* name : {"run.json", "experiment.json"}) {
            writeFile(driver.path(name), run);
            driver.answerQuestion("Yes");
            driver.answerFileDialog(driver.path(name));
            QCOMPARE(askWhereToSave(&driver.window(), {}, {}, {{"Preset", "json", Content::Preset}}).path, "");
            VERIFY_CONTAINS(driver.takeMessage(), "choose another name");
        }
        QCOMPARE(refusal([&] { checkSaveTarget(driver.path("run.json"), Content::Run); }), "(accepted)");
    }

    void aStoppedFlockIsSeenAgain() {
        Driver driver;
        driver.load(builtInPreset("floys"));
        pressFloys(driver, "Stop");
        driver.record();
        driver.document().undoStack().undo();
        driver.record();
        QCOMPARE(driver.find<WorldView>().stage().scene.marks.size(), 15U);
    }

    void anOpenedPresetGivesBackTheNotebookTheFileAndTheEdits() {
        Driver driver;
        driver.load(particlePreset());
        advanceBy(driver, 3);
        driver.document().change({}, {{"friction", 0.5}});
        const RunRecord before = driver.record();
        driver.session().notebook().setNote(1, "keep me", Gesture::None);
        driver.answerFileDialog(driver.path("run.json"));
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!driver.session().openRun().hasUnsavedWork());

        driver.window().files().openListed(builtInPreset("cells"));
        driver.record();
        QVERIFY(driver.session().transport().isRunning() && driver.session().openRun().path().isEmpty());
        QCOMPARE(driver.session().notebook().notebook().entries.size(), 1U);
        driver.document().undoStack().undo();
        QVERIFY(isSameRun(driver.record(), before) && !driver.session().transport().isRunning());
        QCOMPARE(driver.session().notebook().notebook().entries.at(1).note, "keep me");
        QCOMPARE(driver.session().openRun().path(), driver.path("run.json"));
        QVERIFY(!driver.session().openRun().hasUnsavedWork());
        driver.document().undoStack().setIndex(0);
        QVERIFY(driver.record().current().parameters == particlePreset().parameters);
    }

    void aLittleHandworkAsksNothing() {
        Driver driver;
        driver.load(builtInPreset("floys"));
        pressFloys(driver, "Strangers");
        QCOMPARE(driver.record().events.size(), 1U);
        QVERIFY(!driver.session().openRun().hasUnsavedWork());

        driver.load(particlePreset());
        driver.find<WorldView>().setFocus();
        driver.press(Qt::Key_E);
        drag(driver.find<WorldView>(), {200, 200}, {100, 0});
        QCOMPARE(driver.record().events.size(), 5U);
        driver.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(!driver.window().isWindowModified() && driver.session().openRun().unsavedEndedRuns() == 0);
    }

    void theCopyOfARunLastsAsLongAsItsUndoStep() {
        Driver driver;
        handleMuch(driver);
        QVERIFY(driver.window().isWindowModified());
        driver.press(Qt::Key_R, Qt::ControlModifier);
        driver.document().change({}, {{"max_speed", 3.0}});
        QTRY_COMPARE_WITH_TIMEOUT(stepsOfCopies(driver), (QList<Step>{0, 7}), patience);
        driver.document().undoStack().setIndex(0);
        QTRY_COMPARE_WITH_TIMEOUT(stepsOfCopies(driver), QList<Step>{7}, patience);
        driver.answerFileDialog(driver.path("run.json"));
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(QDir(driver.path("autosave")).isEmpty(), patience);
    }

    void closingAsksAboutARunThatEndedUnsaved() {
        Driver driver;
        const RunRecord handled = handleMuch(driver);
        driver.press(Qt::Key_R, Qt::ControlModifier);
        driver.press(Qt::Key_R, Qt::ControlModifier);
        driver.answerQuestion("Bring Back");
        QVERIFY(!driver.window().close());
        QVERIFY(isSameRun(driver.record(), handled));

        // Opening a preset asks nothing, so the run keeps its copy and is asked about at the end.
        driver.window().files().openListed(builtInPreset("floys"));
        QTRY_COMPARE_WITH_TIMEOUT(stepsOfCopies(driver), QList<Step>{7}, patience);
        QCOMPARE(driver.session().openRun().unsavedEndedRuns(), 1);
        driver.document().undoStack().undo();
        QVERIFY(isSameRun(driver.record(), handled) && driver.session().openRun().hasUnsavedWork());
    }

    void theNotebookLeadsToARunWhoseRedoStepIsGone() {
        Driver driver;
        driver.load(builtInPreset("creatures"));
        driver.press(Qt::Key_R, Qt::ControlModifier);
        advanceBy(driver, 12);
        const RunRecord evolved = driver.record();
        QVERIFY(driver.session().openRun().hasUnsavedWork());
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        driver.press(Qt::Key_R, Qt::ControlModifier);
        driver.record();
        const Notebook& notebook = driver.session().notebook().notebook();
        const auto left =
            std::find_if(notebook.entries.begin(), notebook.entries.end(),
                         [](const NotebookEntry& entry) { return entry.kind == NotebookEntry::Kind::Departure; });
        QVERIFY(left != notebook.entries.end());
        QVERIFY(isSameRun(replay(notebook.courseTo(*left), notebook.lastStepOf(*left), {}, {})->record(), evolved));
    }

    void severalCopiesComeBackAsUndoSteps() {
        Driver driver;
        driver.load(particlePreset());
        Run run(particlePreset());
        for (const int age : {20, 10}) {
            run.advance();
            const std::shared_ptr<AutosaveFile> copy = AutosaveFile::create(driver.path("autosave"));
            copy->write(run.record());
            QFile file(copy->path());
            QVERIFY(file.open(QIODevice::Append) &&
                    file.setFileTime(QDateTime::currentDateTime().addSecs(-age), QFileDevice::FileModificationTime));
        }
        driver.answerQuestion("Restore All");
        offerRecovery(driver.window());
        QTRY_COMPARE_WITH_TIMEOUT(driver.document().undoStack().count(), 2, patience);
        QCOMPARE(driver.record().step, 2);
        driver.document().undoStack().undo();
        QCOMPARE(driver.record().step, 1);
        QCOMPARE(stepsOfCopies(driver), (QList<Step>{1, 2}));
    }
};

LIFEBENCH_SUITE(EndedRunsTest)

} // namespace lifebench::testing

#include "ended_runs_test.moc"
