#include "ui/window/menus.h"

#include "ui/window/help/help_window.h"
#include "ui/window/main_window.h"
#include "ui/window/run_toolbar.h"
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
    window.menuBar()->addMenu(&window.toolbar().simulationMenu());
    addLabMenu(window);
    addViewMenu(window);
    addHelpMenu(window);
    // A presentation has no menus, and takes their keys from here.
    for (const QAction* title : window.menuBar()->actions()) {
        window.addActions(title->menu()->actions());
    }
}

} // namespace lifebench
