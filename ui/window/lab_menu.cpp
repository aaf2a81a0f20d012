#include "ui/compare/compare_window.h"
#include "ui/search/discover_window.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/workspace.h"

#include <QMenuBar>

namespace lifebench {

void addLabMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Lab"));
    menu->addAction(Menus::tr("&Compare…"), Qt::CTRL | Qt::Key_L, &window,
                    [&window] { window.showComparison().arriveFrom(window.activeWorkspace().presetToSave()); });
    const auto discover = [&window]() -> search::DiscoverWindow& {
        return window.showDiscovery(window.activeWorkspace().document().model());
    };
    menu->addAction(Menus::tr("&Discover…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, &window, [discover] { discover(); });
    // The action belongs to the menu, so that it goes when the language changes.
    auto* atlas = new QAction(menu);
    atlas->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
    QObject::connect(atlas, &QAction::triggered, &window,
                     [discover] { discover().setWay(search::DiscoverWindow::Way::Atlas); });
    window.addAction(atlas);
}

} // namespace lifebench
