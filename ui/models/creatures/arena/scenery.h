#pragma once

#include "core/models/creatures/trial/trial.h"

#include <QColor>
#include <QPolygonF>
#include <QTransform>

class QPainter;

namespace lifebench::creatures {

/// Maps the world into `place`, with `focus` a little below the middle. A slope is drawn tilted.
QTransform arenaTransform(const Conditions& conditions, QPointF focus, double pixelsPerMetre, const QRectF& place);

/// Draws the sky and the distance. With no terrain, the ground is level.
void paintSky(QPainter& painter, Environment environment, const Terrain* terrain, const QTransform& toScreen,
              const QRectF& place);

/// Draws the ground, and if asked its metre marks.
void paintLand(QPainter& painter, Environment environment, const Terrain* terrain, const QTransform& toScreen,
               const QRectF& place, bool withMarks);

/// The surface of the ground in metres, from left to right across `place`.
QPolygonF surfaceOf(const Terrain* terrain, const QTransform& toScreen, const QRectF& place);

/// A colour for text that reads against the sky.
QColor skyInk(Environment environment);

} // namespace lifebench::creatures
