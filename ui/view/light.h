#pragma once

#include "ui/view/scene.h"

#include <QImage>

namespace lifebench {

/// The glow of a stage, as a small picture that is stretched smoothly and added to the sheet. Every canvas shows
/// this same picture, and its cost hardly depends on the number of marks.
struct Light {
    QImage image; ///< Premultiplied.
    QRectF place; ///< In the sheet's pixels. It reaches beyond the sheet, whose edges are lit from outside.
};

Light lightOf(const Stage& stage, const Sheet& sheet);

} // namespace lifebench
