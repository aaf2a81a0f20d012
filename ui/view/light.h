#pragma once

#include "ui/view/scene.h"

#include <QImage>

namespace lifebench {

/// The glow of a stage, as a small picture that is stretched smoothly and laid over the sheet, so that nothing can
/// clip. Every canvas shows this same picture, and its cost hardly depends on the number of marks.
struct Light {
    QImage image;    ///< Premultiplied.
    double cell = 1; ///< The side of one of its pixels, in the sheet's.

    /// It reaches one cell beyond the sheet, whose edges are lit from outside.
    [[nodiscard]] QRectF place() const { return {QPointF(-cell, -cell), QSizeF(image.size()) * cell}; }
};

Light lightOf(const Stage& stage, const Sheet& sheet);

} // namespace lifebench
