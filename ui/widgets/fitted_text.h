#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace lifebench {

/// Centres the first of the wordings that fits the box whole, in the font or else in a somewhat smaller one.
/// If none does it draws nothing, since a cut text would mislead.
void drawFitted(QPainter& painter, const QRectF& box, const QFont& font, const QStringList& wordings);

} // namespace lifebench
