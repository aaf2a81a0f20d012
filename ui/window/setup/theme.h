#pragma once

#include <QPalette>
#include <QString>

namespace lifebench {

/// `light` or `dark`; anything else follows the desktop.
void applyTheme(const QString& name);

QPalette darkPalette();

} // namespace lifebench
