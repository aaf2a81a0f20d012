#include "ui/charts/charts_panel.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menus.h"
#include "ui/shell/workspace.h"

#include <QMenuBar>

namespace lifebench {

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

} // namespace lifebench
