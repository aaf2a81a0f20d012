#include "ui/compare/compare_window.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/workspace.h"

#include <QMenuBar>

namespace lifebench {

void addLabMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Lab"));
    menu->addAction(Menus::tr("&Compare…"), Qt::CTRL | Qt::Key_L, &window,
                    [&window] { window.showComparison().arriveFrom(window.activeWorkspace().presetToSave()); });
    menu->addAction(Menus::tr("&Screen…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, &window,
                    [&window] { window.showScreening(); });
    menu->addAction(Menus::tr("&Atlas…"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, &window,
                    [&window] { window.showAtlas(window.activeWorkspace().document().model()); });
}

} // namespace lifebench
