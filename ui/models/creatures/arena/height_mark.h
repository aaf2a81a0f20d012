#pragma once

#include "core/models/creatures/trial/recording.h"

#include <QColor>
#include <QTransform>

class QPainter;

namespace lifebench::creatures {

/// How far the body's lowest joint ever got above the ground. Unset unless the goal counts that.
std::optional<double> leapOf(const Recording& recording);

/// Draws a bar across `place` at this height over the ground, and writes the height at its right end.
void paintHeightMark(QPainter& painter, const Terrain* terrain, double height, const QTransform& toScreen,
                     const QRectF& place, const QColor& color);

} // namespace lifebench::creatures
