#pragma once

#include <QString>

namespace lifebench {

/// Loads a language's catalogues and prefers its font. An empty code follows the system.
/// Widgets that already exist keep their text.
void applyLanguage(const QString& code);

} // namespace lifebench
