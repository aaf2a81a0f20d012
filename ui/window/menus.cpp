#include "ui/window/menus.h"

#include "ui/window/help/help_window.h"
#include "ui/window/lessons/lesson_editor.h"
#include "ui/window/main_window.h"
#include "ui/window/run_toolbar.h"
#include "ui/window/twins/twin_dialog.h"
#include "ui/window/workspace.h"

#include <QMenuBar>
#include <QMessageBox>

namespace lifebench {
namespace {

void addEditMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Edit"));
    QAction* undo = window.undoGroup().createUndoAction(menu, Menus::tr("&Undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = window.undoGroup().createRedoAction(menu, Menus::tr("&Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(Menus::tr("&Copy"), QKeySequence::Copy, &window,
                    [&window] { window.activeWorkspace().view().copy(); });
    menu->addAction(Menus::tr("&Paste"), QKeySequence::Paste, &window,
                    [&window] { window.activeWorkspace().view().paste(); });
}

void addSimulationMenu(MainWindow& window) {
    QMenu& menu = window.toolbar().simulationMenu();
    window.menuBar()->addMenu(&menu);
    menu.addSeparator();
    menu.addAction(Menus::tr("&Twin…"), Qt::CTRL | Qt::Key_T, &window,
                   [&window] { askForTwin(window.activeWorkspace().session(), window.front()); });
    menu.addAction(Menus::tr("Write a &Lesson…"), &window,
                   [&window] { LessonEditor::showFor(window.activeWorkspace().guide(), &window); });
    menu.addSeparator();
}

void addHelpMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Help"));
    menu->addAction(Menus::tr("&Manual"), Qt::Key_F1, &window, [&window] { showManual(window); });
    menu->addAction(Menus::tr("&About Lifebench"), &window, [&window] {
        QMessageBox::about(
            &window, Menus::tr("About Lifebench"),
            Menus::tr("Lifebench %1, a laboratory for artificial life.\n\nBuilt with Qt %2, Highway and oneTBB.")
                .arg(QCoreApplication::applicationVersion(), qVersion()));
    });
}

} // namespace

void buildMenus(MainWindow& window) {
    addFileMenu(window);
    addEditMenu(window);
    addSimulationMenu(window);
    addLabMenu(window);
    addViewMenu(window);
    addHelpMenu(window);
    // A presentation has no menus, and takes their keys from here.
    for (const QAction* title : window.menuBar()->actions()) {
        window.addActions(title->menu()->actions());
    }
}

} // namespace lifebench
