#pragma once

class QWidget;

namespace lifebench {

/// Settles who gets the keys that both the window and its focused control want. Undo goes to the document
/// unless a field holds uncommitted text; Space pauses, unless a button was reached with Tab.
void installShortcutPolicy(QWidget& window);

} // namespace lifebench
