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
    bool wraps = false;       ///< A torus, which the camera rolls so that any point can be its middle.
    bool masksOutside = true; ///< Off where individuals stray beyond the walls.
    std::vector<Mark> marks{};
    std::size_t individuals = 0; ///< This many of the first marks can be picked, and keep their places between scenes.
    std::vector<Mark> lines{};   ///< Two ends each.
    bool squares = false;
    double fade = 1; ///< The share of the last picture that goes with each new one.

    /// Whether, without a graphics card, smooth discs would cost more time than their few pixels are worth.
    [[nodiscard]] bool isCrowd() const { return marks.size() > 10'000; }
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

    /// In the widget.
    struct Ring {
        QPointF center;
        double radius;
    };

    [[nodiscard]] Projected project(const Mark& mark) const;

    /// Where a place in the world has rolled to.
    [[nodiscard]] QPointF rolled(QPointF place) const { return scene.wraps ? onTorus(place + roll) : place; }

    /// The place in a plane world that shows at this point of the widget, or the nearest to it.
    [[nodiscard]] QPointF placeAt(QPointF position) const;

    /// Where a plane world lies in the widget.
    [[nodiscard]] QRectF worldRect() const { return {toWidget.map(QPointF()), scene.world * scale}; }

    Scene scene;
    QMatrix4x4 toWidget; ///< Its w is the distance from the eye, as a share of the centre's.
    double scale = 1;
    QPointF roll; ///< Added to every place on a torus, before `toWidget`.
    std::optional<Ring> highlight;
    std::optional<Ring> brush;
    std::uint64_t sceneSerial = 0;
    std::uint64_t trailSerial = 0;

private:
    /// For a place that is less than a turn away.
    [[nodiscard]] QPointF onTorus(QPointF place) const {
        const auto turn = [](double position, double size) {
            return position + (position < 0 ? size : 0) - (position >= size ? size : 0);
        };
        return {turn(place.x(), scene.world.width()), turn(place.y(), scene.world.height())};
    }
};

/// Shades what lies outside the world, and draws the rings.
void paintOverlay(QPainter& painter, const Stage& stage, const QRectF& widget);

} // namespace lifebench
