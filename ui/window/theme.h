#pragma once

#include <QString>

namespace lifebench {

/// `light` or `dark`; anything else follows the desktop.
void applyTheme(const QString& name);

} // namespace lifebench
