#pragma once

#include "core/models/creatures/trial/trial.h"

#include <QColor>
#include <QTransform>

class QPainter;

namespace lifebench::creatures {

/// Maps the world into `place`, with `focus` a little below the middle. A slope is drawn tilted.
QTransform arenaTransform(const Conditions& conditions, QPointF focus, double pixelsPerMetre, const QRectF& place);

/// Draws the sky, the distance, the ground and its metre marks. With no terrain, the ground is level.
void paintScenery(QPainter& painter, Environment environment, const Terrain* terrain, const QTransform& toScreen,
                  const QRectF& place, bool withMarks = true);

/// A colour for text that reads against the sky.
QColor skyInk(Environment environment);

} // namespace lifebench::creatures
