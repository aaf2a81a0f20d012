#include "ui/pictures/film_dialog.h"
#include "ui/pictures/picture_dialog.h"
#include "ui/window/docks/charts_panel.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/workspace.h"

#include <QMenuBar>
#include <QStatusBar>

namespace lifebench {
namespace {

template <typename Dialog> void openShotDialog(MainWindow& window) {
    constexpr int noticeMilliseconds = 8000;
    Workspace& workspace = window.activeWorkspace();
    if (!workspace.session().frame()) {
        return;
    }
    auto* dialog = new Dialog(workspace.view().footage(), workspace.session(), &window);
    QObject::connect(dialog, &ShotDialog::saved, &window, [&window](const QString& path) {
        window.statusBar()->showMessage(path.isEmpty() ? Menus::tr("The picture is on the clipboard.")
                                                       : Menus::tr("Saved %1").arg(path),
                                        noticeMilliseconds);
    });
    dialog->open();
}

} // namespace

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
    menu->addAction(Menus::tr("Save P&icture…"), Qt::CTRL | Qt::Key_P, &window,
                    [&window] { openShotDialog<PictureDialog>(window); });
    menu->addAction(Menus::tr("Record &Film…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, &window,
                    [&window] { openShotDialog<FilmDialog>(window); });
    menu->addSeparator();
    menu->addAction(Menus::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

} // namespace lifebench
