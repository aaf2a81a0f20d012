#include "core/formats/own/built_ins.h"
#include "core/formats/own/envelope.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/models/model_uis.h"
#include "ui/widgets/number_box.h"
#include "ui/window/docks/preset_list.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QTimer>

namespace lifebench::testing {

class ShellTest : public QObject {
    Q_OBJECT

    void set(const QString& key, const QString& text) { m_driver->fillIn(m_driver->find<QWidget>(key), text); }
    double value(const QString& key) { return m_driver->document().parameters().real(key); }

    void stepTo(Step step) {
        for (Step next = m_driver->record().step; next < step; ++next) {
            Driver::click("Step");
        }
        QTRY_COMPARE(m_driver->session().frame()->step, step);
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->load(particlePreset());
    }

    void cleanup() { m_driver.reset(); }

    void keysRunAndStep() {
        m_driver->press(Qt::Key_Period);
        m_driver->press(Qt::Key_Period);
        QTRY_COMPARE(m_driver->session().frame()->step, 2);
        m_driver->press(Qt::Key_Space);
        QTRY_VERIFY(m_driver->session().frame()->step > 25);
        m_driver->find<QWidget>("friction").setFocus();
        m_driver->press(Qt::Key_Space);
        QVERIFY(!m_driver->session().transport().isRunning());
        const RunRecord record = m_driver->record();
        QCOMPARE(Run(record).simulation().hash(), hashAfter(particlePreset(), record.step));
        QVERIFY(m_driver->session().history() == record.history);
    }

    void aLiveParameterIsLoggedAndARestartingOneRestarts() {
        stepTo(3);
        set("friction", "0,25");
        QCOMPARE(value("friction"), 0.25);
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_driver->find<NumberBox>("friction").text(), "0.82");
        QCOMPARE(m_driver->record().events.size(), 2U);
        QCOMPARE(m_driver->record().events[0].step, 3);
        set("initial_speed", "1");
        QCOMPARE(m_driver->record().step, 0);
    }

    void aValueOutOfRangeIsPointedOutInPlace() {
        const QLabel& problem = *m_driver->find<QDockWidget>("parameters").findChild<QLabel*>("problem");
        set("friction", "7");
        QVERIFY(problem.isVisible());
        VERIFY_CONTAINS(problem.text(), "from 0 to 1");
        set("species_counts", "1, 2, x");
        VERIFY_CONTAINS(problem.text(), "a list such as");
        QVERIFY(!m_driver->document().isModified());
    }

    void theWheelLeavesAnUnfocusedNumberAlone() {
        turnWheel(m_driver->find<QWidget>("width"), {5, 5}, 1);
        QCOMPARE(value("width"), 800);
    }

    void raisingTheCountOffersToKeepTheDensity() {
        set("count", "2,000");
        Driver::click("Grow the World");
        QCOMPARE(value("count"), 2000);
        QCOMPARE(value("width"), 1600);
        QCOMPARE(value("height"), 1200);
    }

    void aSeedRestartsWithTheSameRules() {
        const Parameters before = m_driver->document().parameters();
        set("seed", "9007199254740991");
        QCOMPARE(m_driver->record().start.seed, maxSeed);
        Driver::click("New Seed");
        QVERIFY(m_driver->record().start.seed != maxSeed);
        QVERIFY(m_driver->document().parameters() == before);
    }

    void typedNotesAreOneUndoStep() {
        QPlainTextEdit& notes = *m_driver->find<QDockWidget>("notes").findChild<QPlainTextEdit*>();
        notes.setFocus();
        m_driver->type("a b. f");
        QCOMPARE(m_driver->document().preset().notes, "a b. f");
        QVERIFY(!m_driver->session().transport().isRunning());
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(notes.toPlainText(), "");
    }

    void aChangedBuiltInIsExportedUnderTheUsersWords() {
        m_driver->load(builtInPreset("blank"));
        m_driver->document().change("Chase", {{"rules", builtInPreset("chase").parameters.table("rules")}});
        QVERIFY(!m_driver->window().windowTitle().contains("Blank"));
        QVERIFY(!m_driver->find<QLabel>("outdatedNote").isHidden());
        QTimer::singleShot(0, this, [] {
            QWidget* dialog = QApplication::activeModalWidget();
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), "Hunt");
            QTest::keyClicks(dialog->findChild<QPlainTextEdit*>(), "Red hunts.");
            Driver::click("OK", dialog);
        });
        m_driver->answerFileDialog(m_driver->path("hunt.json"));
        m_driver->window().files().exportPreset();
        QTRY_VERIFY(!m_driver->document().isModified());
        const Preset exported = openPreset(m_driver->path("hunt.json")).preset;
        QCOMPARE(exported.name, "Hunt");
        QCOMPARE(exported.notes, "Red hunts.");
    }

    void aRefusedFileLeavesTheDocumentAsItWas() {
        set("friction", "0.5");
        const Preset before = m_driver->document().preset();
        m_driver->answerFileDialog(sourcePath("tests/data/matrices/bad-word.csv"));
        m_driver->press(Qt::Key_O, Qt::ControlModifier);
        VERIFY_CONTAINS(m_driver->takeMessage(), "bad-word.csv: row 2, column 2");
        QVERIFY(m_driver->document().preset() == before);
        QCOMPARE(m_driver->document().undoStack().count(), 1);
    }

    void aDroppedTableJoinsTheDocument() {
        set("friction", "0.5");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(sourcePath("tests/data/matrices/clean.csv"))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&m_driver->window(), &enter);
        QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&m_driver->window(), &drop);
        QTRY_COMPARE(value("species"), 3);
        QCOMPARE(value("friction"), 0.5);
        QCOMPARE(m_driver->window().files().recentFiles().size(), 1);
    }

    void recentFilesGoByName() {
        const QString home = QDir::homePath();
        m_driver->window().settings().setValue(
            "recentFiles", QStringList{home + "/runs/R&D.json", home + "/study/experiment.json",
                                       "/data/2026-03-04-150607-089-Flat ground/experiment.json", "/data/cells.json"});
        auto* recent = m_driver->window().findChild<QMenu*>("recent");
        Q_EMIT static_cast<QMenu*>(recent->parent())->aboutToShow();
        QStringList labels;
        for (const QAction* action : recent->actions()) {
            labels << action->text();
        }
        QCOMPARE(labels, (QStringList{"R&&D.json\t~/runs", "Comparison: study\t~",
                                      "Comparison: Flat ground\t3/4/26 3:06 PM", "cells.json\t/data"}));
        VERIFY_CONTAINS(recent->actions().back()->toolTip(), "/data/cells.json");
    }

    void unsavedWorkIsNeverDroppedWithoutAQuestion() {
        set("friction", "0.5");
        auto& presets = m_driver->find<PresetList>();
        QTest::mouseClick(presets.viewport(), Qt::LeftButton, {}, presets.visualItemRect(presets.item(1)).center());
        // Nothing was asked, as Undo leads back.
        QCOMPARE(m_driver->document().preset().name, presets.item(1)->text());
        m_driver->answerQuestion("Cancel");
        QVERIFY(!m_driver->window().close());
        m_driver->session().transport().setRunning(false);
        m_driver->document().undoStack().undo();
        QCOMPARE(value("friction"), 0.5);
        m_driver->answerQuestion("Cancel");
        QVERIFY(!m_driver->window().close());

        QVERIFY(QDir().mkdir(m_driver->path("folder")));
        m_driver->answerFileDialog(m_driver->path("folder/run.json"));
        m_driver->press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!m_driver->window().isWindowModified());
        stepTo(1);
        QVERIFY(QDir(m_driver->path("folder")).removeRecursively());
        m_driver->answerQuestion("Save");
        m_driver->window().close();
        VERIFY_CONTAINS(m_driver->takeMessage(), "was not saved");
        QVERIFY(m_driver->window().isVisible() && m_driver->session().openRun().hasUnsavedWork());

        QVERIFY(QDir().mkdir(m_driver->path("folder")));
        m_driver->answerQuestion("Save");
        m_driver->window().close();
        QTRY_VERIFY(!m_driver->window().isVisible());
        QCOMPARE(openPreset(m_driver->path("folder/run.json")).run.value().step, 1);
    }

    void undoingARestartBringsTheRunBack() {
        m_driver->answerFileDialog(m_driver->path("run.json"));
        m_driver->press(Qt::Key_S, Qt::ControlModifier);
        stepTo(4);
        set("species", "2");
        QCOMPARE(m_driver->record().step, 0);
        QCOMPARE(m_driver->session().openRun().path(), "");
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(Run(m_driver->record()).simulation().hash(), hashAfter(particlePreset(), 4));
    }

    void aStepOfManyMinutesIsAbandoned() {
        m_driver->load(particlePreset({"count=2000000", "radius=1000", "law=exponential"}));
        m_driver->press(Qt::Key_Space);
        QTest::qWait(300);
        m_driver->press(Qt::Key_Space);
        QCOMPARE(m_driver->record().step, 0);
        m_driver->press(Qt::Key_Space); // Closing the window must abandon it too.
    }

    void theLayoutIsRememberedAndCanBeReset() {
        m_driver->find<QDockWidget>("notes").close();
        QVERIFY(m_driver->window().close());
        MainWindow again(m_driver->window().settings());
        again.show();
        QVERIFY(again.findChild<QDockWidget*>("notes")->isHidden());
        again.resetLayouts(LayoutKind::AllDocks);
        QVERIFY(again.findChild<QDockWidget*>("notes")->isVisible());
    }

    void theManualOpens() {
        m_driver->press(Qt::Key_F1);
        VERIFY_CONTAINS(m_driver->window().findChild<QTextBrowser*>()->toPlainText(), "ten-minute tour");
    }

    void everyModelFitsAndNamesItsControls() {
        for (const ModelUi& ui : allModelUis()) {
            m_driver->load(Preset::of(*ui.model));
            QCOMPARE(m_driver->window().size(), QSize(1280, 720));
            for (const QWidget* widget : m_driver->window().findChildren<QWidget*>()) {
                const auto* button = qobject_cast<const QAbstractButton*>(widget);
                const bool isField = widget->inherits("QAbstractSpinBox") || widget->inherits("QComboBox");
                if (widget->isVisible() && (isField || (button != nullptr && !button->text().isEmpty()))) {
                    const QString name = isField ? widget->accessibleName() : button->text();
                    QVERIFY2(!name.isEmpty() && !widget->toolTip().isEmpty() &&
                                 (widget->focusPolicy() & Qt::TabFocus) != 0,
                             qPrintable(name + widget->objectName()));
                }
            }
        }
    }
};

LIFEBENCH_SUITE(ShellTest)

} // namespace lifebench::testing

#include "shell_test.moc"
