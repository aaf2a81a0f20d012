#pragma once

#include "core/models/creatures/trial/recording.h"

#include <QColor>
#include <QTransform>

class QPainter;

namespace lifebench::creatures {

/// Pale for a slippery joint, dark for one that grips.
QColor frictionColor(double friction);

QColor muscleColor(bool contracted);

/// Draws a body in metres, y up. A contracted muscle is red and thick; a relaxed one is pale and thin.
/// A racer has its own `color` in place of the red.
void paintBody(QPainter& painter, const Genome& genome, const Recording::Pose& pose, const QColor& color = {});

/// The body as it is born, in its 1 m square, at the start of its cycle.
Recording::Pose birthPose(const Genome& genome);

/// Maps a rectangle of the world, y up, into the middle of `place`.
QTransform fitting(const QRectF& world, const QRectF& place);

/// Draws the body as it is born, filling `place`.
void paintPortrait(QPainter& painter, const Genome& genome, const QRectF& place);

/// "12.34 m", "fitness 5.6, 12.34 m", or "broken".
QString scoreText(const Score& score);
QString fitnessText(const Score& score);
/// To one decimal, with no sign before a zero.
QString tenths(double metres);

} // namespace lifebench::creatures
