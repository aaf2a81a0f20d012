#pragma once

#include <QCoreApplication>

namespace lifebench {

class MainWindow;

/// The translation context of the menu bar.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(lifebench::Menus)
};

void buildMenus(MainWindow& window);

// The parts of buildMenus that have a file of their own.
void addFileMenu(MainWindow& window);
void addLabMenu(MainWindow& window);
void addViewMenu(MainWindow& window);

} // namespace lifebench
