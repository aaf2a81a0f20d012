#pragma once

namespace lifebench {

class MainWindow;

/// Offers back, one after the other, the unsaved work of every Lifebench that ended abruptly. It does not block.
void offerRecovery(MainWindow& window);

} // namespace lifebench
