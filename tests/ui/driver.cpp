#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>

namespace lifebench::testing {

Driver::Driver(LayoutKind layout) : m_settings(path("settings.ini"), QSettings::IniFormat), m_window(m_settings) {
    m_settings.setValue("experimentsFolder", path("experiments"));
    m_settings.setValue("autosaveFolder", path("autosave"));

    if (layout != LayoutKind::Calm) {
        m_window.resetLayouts(layout);
    }
    m_window.resize(1280, 720);
    m_window.show();
    m_window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&m_window));
}

void Driver::refocus() {
    const QWidget* active = QApplication::activeWindow();
    if (QApplication::activeModalWidget() == nullptr && (active == nullptr || !active->isVisible())) {
        m_window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_window));
    }
}

void Driver::load(const Preset& preset) {
    Workspace& workspace = m_window.workspaceOf(*preset.model);
    workspace.session().transport().setRunning(false);
    workspace.session().openRun().open(preset);
    workspace.document().undoStack().clear();
    m_window.activate(workspace);
    record();
}

RunRecord Driver::record() {
    const auto taken = std::make_shared<std::pair<RunRecord, bool>>();
    session().withRun([taken](const Run& run) { taken->first = run.record(); },
                      [taken](const QString& /*error*/) { taken->second = true; });
    const auto shown = [&] {
        return taken->second && session().isUpToDate() && session().frame()->step >= taken->first.step &&
               session().events().size() >= taken->first.events.size();
    };
    if (!QTest::qWaitFor(shown, 60'000)) {
        qFatal("The worker did not answer");
    }
    QCoreApplication::processEvents(); // The layouts follow what is shown.
    return taken->first;
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    refocus();
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    QCoreApplication::processEvents();
}

void Driver::type(const QString& text) {
    refocus();
    for (const QChar character : text) {
        QTest::keyClicks(QApplication::focusWidget(), character);
    }
}

void Driver::fillIn(QWidget& field, const QString& text) {
    field.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(field.window()));
    field.setFocus();
    QCoreApplication::processEvents();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Delete);
    type(text);
    press(Qt::Key_Return);
}

void Driver::click(const QString& text, const QWidget* within) {
    QCoreApplication::processEvents(); // A widget that was just added is shown by a posted event.

    for (QWidget* widget : QApplication::allWidgets()) {
        auto* button = qobject_cast<QAbstractButton*>(widget);
        if (button != nullptr && button->isVisible() && (within == nullptr || within->isAncestorOf(button)) &&
            button->text().remove(u'&').remove(u'…') == QString(text).remove(u'…')) {
            QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
            return;
        }
    }
    QFAIL(qPrintable("There is no button called " + text));
}

void Driver::whenModal(const std::function<bool(QWidget*)>& answer) {
    auto* timer = new QTimer(&m_window);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
        if (answer(QApplication::activeModalWidget())) {
            timer->stop();
        }
    });
    timer->start(10);
}

void Driver::answerFileDialog(const QString& path) {
    whenModal([path](QWidget* modal) {
        auto* dialog = qobject_cast<QFileDialog*>(modal);
        if (dialog != nullptr) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            QTest::keyClick(dialog, Qt::Key_Return);
        }
        return dialog != nullptr;
    });
}

void Driver::answerQuestion(const QString& button) {
    whenModal([button](QWidget* modal) {
        const bool isQuestion =
            qobject_cast<QMessageBox*>(modal) != nullptr || (modal != nullptr && modal->objectName() == u"labels");
        if (isQuestion) {
            click(button, modal);
        }
        return isQuestion;
    });
}

QString Driver::takeMessage() {
    const auto box = [] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); };
    if (!QTest::qWaitFor([&] { return box() != nullptr; })) {
        return "(no message)";
    }
    QString text = box()->text();
    box()->accept();
    refocus();
    return text;
}

void drag(QWidget& widget, QPoint from, QPoint by) {
    const QPointer<QWidget> held = &widget; // A press may open a menu, in which the widget is done away with.
    QTest::mousePress(held, Qt::LeftButton, {}, from);
    for (int part = 1; part <= 4 && !by.isNull() && !held.isNull(); ++part) {
        QTest::mouseMove(held, from + by * part / 4);
    }
    if (!held.isNull()) {
        QTest::mouseRelease(held, Qt::LeftButton, {}, from + by);
    }
}

void turnWheel(QWidget& widget, QPoint at, int notches) {
    QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

} // namespace lifebench::testing
