#pragma once

#include <QColor>
#include <QRectF>

#include <cstdint>
#include <optional>
#include <vector>

class QPainter;

namespace lifebench {

/// A disc or square, placed and sized in the world's units.
struct Mark {
    float x;
    float y;
    float size;
    QRgb color;
};

/// What a model wants drawn.
struct Scene {
    QSizeF world{1, 1};
    std::vector<Mark> marks;
    bool squares = false;
    double fade = 1; ///< The share of the last picture that goes with each new one.
};

/// What a canvas draws from. The serial numbers tell it when to add to its trails and when to wipe them.
struct Stage {
    static constexpr QRgb ground = 0xff0a0c12;
    static constexpr QRgb surround = 0xff1d2027;

    /// Marks stay visible when zoomed far out, and within what every OpenGL driver draws as a point.
    static constexpr float smallestMark = 1.5F;
    static constexpr float largestMark = 63;

    Scene scene;
    QRectF worldRect;                 ///< Where the world lies in the widget.
    std::optional<QPointF> highlight; ///< In the widget.
    std::uint64_t sceneSerial = 0;
    std::uint64_t trailSerial = 0;

    [[nodiscard]] double scale() const { return worldRect.width() / scene.world.width(); }
};

/// Shades what lies outside the world, and rings the highlighted point.
void paintOverlay(QPainter& painter, const Stage& stage, const QRectF& widget);

} // namespace lifebench
