#pragma once

#include <QColor>

#include <cmath>

namespace lifebench {

/// The colour that lies `share` of the way from one to the other.
inline QColor blended(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace lifebench
