#pragma once

#include <QColor>
#include <QMatrix4x4>
#include <QRectF>

#include <cstdint>
#include <optional>
#include <vector>

class QPainter;

namespace lifebench {

/// A disc or square, or the end of a line, placed and sized in the world's units. y points down.
struct Mark {
    float x;
    float y;
    float z;
    float size;
    QRgb color;
};

/// What a model wants drawn.
struct Scene {
    QSizeF world{1, 1};
    double depth = 0;         ///< Above 0, the world is a box and is seen in perspective.
    bool masksOutside = true; ///< Off where individuals stray beyond the walls.
    std::vector<Mark> marks{};
    std::size_t individuals = 0; ///< This many of the first marks can be picked, and keep their places between scenes.
    std::vector<Mark> lines{};   ///< Two ends each.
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

    /// A mark as it appears in the widget. The vertex shader does the same.
    struct Projected {
        QPointF at;
        double size;
        QColor color; ///< Fainter with distance.
    };

    [[nodiscard]] Projected project(const Mark& mark) const;

    Scene scene;
    QMatrix4x4 toWidget; ///< Its w is the distance from the eye, as a share of the centre's.
    double scale = 1;
    std::optional<QPointF> highlight; ///< In the widget.
    std::uint64_t sceneSerial = 0;
    std::uint64_t trailSerial = 0;
};

/// Shades what lies outside the world, and rings the highlighted point.
void paintOverlay(QPainter& painter, const Stage& stage, const QRectF& widget);

} // namespace lifebench
