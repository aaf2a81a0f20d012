#pragma once

#include <QIcon>

namespace lifebench {

/// One of resources/icons, drawn in the palette's text colour at whatever size and scale it is shown.
QIcon themedIcon(const QString& name);

/// A dot of this colour.
QIcon swatchIcon(const QColor& color);

/// A picture of a world. It stays as it is when selected, where a tint would falsify its colours.
QIcon pictureIcon(const QPixmap& picture);

} // namespace lifebench
