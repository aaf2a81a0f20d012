#include "ui/shell/menus.h"

#include "ui/charts/charts_panel.h"
#include "ui/shell/help_window.h"
#include "ui/shell/main_window.h"
#include "ui/shell/run_toolbar.h"
#include "ui/shell/theme.h"
#include "ui/shell/workspace.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QShortcut>

namespace lifebench {
namespace {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(lifebench::Menus)
};

void addFileMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&File"));
    FileCommands* files = &window.files();
    menu->addAction(Menus::tr("&Open…"), QKeySequence::Open, files, &FileCommands::chooseAndOpen);
    QMenu* recent = menu->addMenu(Menus::tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [recent, files] {
        recent->clear();
        for (const QString& path : files->recentFiles()) {
            recent->addAction(QString(path).replace(u'&', "&&"), files, [files, path] { files->open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    menu->addAction(Menus::tr("&Save Run"), QKeySequence::Save, files,
                    [&window] { window.files().saveRun(window.activeWorkspace(), false); });
    menu->addAction(Menus::tr("Save Run &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, files,
                    [&window] { window.files().saveRun(window.activeWorkspace(), true); });
    menu->addAction(Menus::tr("Export &Preset…"), Qt::CTRL | Qt::Key_E, files, &FileCommands::exportPreset);
    menu->addAction(Menus::tr("Export &Chart…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, &window,
                    [&window] { window.activeWorkspace().charts().openExport(); });
    menu->addSeparator();
    menu->addAction(Menus::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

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

void addThemeMenu(MainWindow& window, QMenu& parent) {
    QMenu* menu = parent.addMenu(Menus::tr("&Theme"));
    auto* group = new QActionGroup(menu);
    const QString stored = window.settings().value("theme", "system").toString();
    for (const auto& [name, text] : {std::pair("system", Menus::tr("As the &Desktop")),
                                     std::pair("light", Menus::tr("&Light")), std::pair("dark", Menus::tr("Dar&k"))}) {
        QAction* action = group->addAction(menu->addAction(text, &window, [&window, theme = QString(name)] {
            window.settings().setValue("theme", theme);
            applyTheme(theme);
        }));
        action->setCheckable(true);
        action->setChecked(stored == name);
    }
    applyTheme(stored);
}

void addViewMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&View"));
    menu->addActions(window.toolbar().modelActions());
    menu->addSeparator();
    menu->addAction(Menus::tr("&Fit World"), Qt::Key_F, &window,
                    [&window] { window.activeWorkspace().view().fitWorld(); });
    menu->addAction(Menus::tr("Full &Screen"), Qt::Key_F11, &window,
                    [&window] { window.setWorldOnly(!window.isFullScreen()); });
    auto* escape = new QShortcut(Qt::Key_Escape, &window, [&window] { window.setWorldOnly(false); });
    escape->setEnabled(false);
    QObject::connect(&window.toolbar(), &QToolBar::visibilityChanged, escape,
                     [escape](bool visible) { escape->setEnabled(!visible); });
    menu->addSeparator();
    QMenu* docks = menu->addMenu(Menus::tr("&Docks"));
    QObject::connect(docks, &QMenu::aboutToShow, &window, [&window, docks] {
        docks->clear();
        for (const QDockWidget* dock : window.activeWorkspace().docks()) {
            docks->addAction(dock->toggleViewAction());
        }
    });
    menu->addAction(Menus::tr("&Reset Layout"), &window, [&window] { window.activeWorkspace().resetLayout(); });
    addThemeMenu(window, *menu);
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
    window.menuBar()->addMenu(Menus::tr("&Simulation"))->addActions(window.toolbar().runActions());
    window.menuBar()
        ->addMenu(Menus::tr("&Lab"))
        ->addAction(Menus::tr("&Compare…"), Qt::CTRL | Qt::Key_L, &window, [&window] { window.showComparison(); });
    addViewMenu(window);
    addHelpMenu(window);
    // A hidden menu bar, as in full screen, would take its shortcuts with it.
    for (const QAction* title : window.menuBar()->actions()) {
        window.addActions(title->menu()->actions());
    }
}

} // namespace lifebench
