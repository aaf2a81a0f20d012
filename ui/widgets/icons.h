#pragma once

#include <QIcon>

namespace lifebench {

/// One of resources/icons, drawn in the palette's text colour at whatever size and scale it is shown.
QIcon themedIcon(const QString& name);

/// A dot of this colour.
QIcon swatchIcon(const QColor& color);

} // namespace lifebench
