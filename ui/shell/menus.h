#pragma once

namespace lifebench {

class MainWindow;

void buildMenus(MainWindow& window);

} // namespace lifebench
