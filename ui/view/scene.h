#pragma once

#include "ui/view/look.h"

#include <QMatrix4x4>
#include <QRectF>

#include <QImage>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

class QPainter;

namespace lifebench {

/// A disc or square, or the end of a line, placed and sized in the world's units. y points down.
struct Mark {
    float x;
    float y;
    float z;
    float size;
    QRgb color; ///< With no opacity, it is hidden.

    bool operator==(const Mark&) const = default;
};

/// What a model wants drawn. From back to front: the ground, its shading, lines, trails, marks and light.
struct Scene {
    QSizeF world{1, 1};
    double depth = 0;         ///< Above 0, the world is a box and is seen in perspective.
    bool wraps = false;       ///< A torus, which the camera rolls so that any point can be its middle.
    bool masksOutside = true; ///< Off where individuals stray beyond the walls.
    std::vector<Mark> marks{};
    /// This many of the first marks can be picked, keep their places between scenes, leave trails and glow.
    std::size_t individuals = 0;
    std::vector<Mark> lines{}; ///< Two ends each.
    bool squares = false;
    Look look{};
    /// Where individuals come and go, and so lose their places: a rising number for each, by which its thread goes on.
    std::vector<std::uint64_t> identities{};
    QImage shading{}; ///< Premultiplied. It is stretched smoothly over a torus.
    double rim = 0;   ///< How far a mark that sits on a wall reaches beyond it. So much more of a plane is shown.

    /// Whether, without a graphics card, smooth lines would cost more time than their few pixels are worth.
    [[nodiscard]] bool isCrowd() const { return marks.size() > 10'000; }
    [[nodiscard]] bool tiles() const { return wraps && look.fit != Fit::Whole; }
    [[nodiscard]] std::span<const Mark> living() const { return std::span(marks).first(individuals); }

    /// The marks that lie on top of the trails. The others are the trails' own newest layer.
    [[nodiscard]] std::span<const Mark> aboveTrails() const {
        return std::span(marks).subspan(look.hasTrails() && !look.threads ? individuals : 0);
    }
};

/// The outline of a plane, or the edges and the floor of a box, with nothing in it yet.
Scene walledScene(const std::array<float, 3>& size, const Look& look);

/// What lies under a point of a widget: one place of a plane, or a line through a box.
struct Ray {
    QVector3D through;
    QVector3D direction; ///< Of length 1, away from the eye. Null in a plane.
};

/// Takes places in a world to a widget.
struct Lens {
    /// Marks stay visible when zoomed far out, and do not hide the world when zoomed far in.
    static constexpr float smallestMark = 1.5F;
    static constexpr float largestMark = 63;

    /// A mark as it appears in the widget. The shaders do the same.
    struct Projected {
        QPointF at;
        double size;
        QRgb color; ///< Fainter with distance.
    };

    [[nodiscard]] Projected project(const Mark& mark) const;

    /// Where a place in the world has rolled to.
    [[nodiscard]] QPointF rolled(QPointF place) const { return onTorus(place + roll); }

    /// For a place that is less than a turn away.
    [[nodiscard]] QPointF onTorus(QPointF place) const {
        const auto turn = [](double position, double size) {
            return position + (position < 0 ? size : 0) - (position >= size ? size : 0);
        };
        return {turn(place.x(), torus.width()), turn(place.y(), torus.height())};
    }

    QMatrix4x4 toWidget; ///< Its w is the distance from the eye, as a share of the centre's.
    double scale = 1;
    QPointF roll;       ///< Added to every place on a torus, before `toWidget`.
    QSizeF torus{0, 0}; ///< The world's size, if it wraps.
};

/// What a canvas draws from. The serial numbers tell it when to add to its trails and when to wipe them.
struct Stage : Lens {
    /// In the widget.
    struct Ring {
        QPointF center;
        double radius;
    };

    /// Where this point of the widget lies in the middle one of a tiled world's copies.
    [[nodiscard]] QPointF inMiddleTile(QPointF position) const;

    /// The place in a plane world that shows at this point of the widget, or the nearest to it.
    [[nodiscard]] QPointF placeAt(QPointF position) const;

    [[nodiscard]] Ray rayAt(QPointF position) const;

    /// The marks in the order in which to paint them. Those of a box are sorted from far to near, into `scratch`.
    [[nodiscard]] std::span<const Mark> inPaintingOrder(std::span<const Mark> marks, std::vector<Mark>& scratch) const;

    /// Where a plane world lies in the widget.
    [[nodiscard]] QRectF worldRect() const { return {toWidget.map(QPointF()), scene.world * scale}; }

    /// Where one of the endless copies of a torus lies in the widget, as it has rolled.
    [[nodiscard]] QRectF rolledRect() const { return worldRect().translated(roll * scale); }

    Scene scene;
    std::vector<Scene> past; ///< Wiped trails are laid again from these, oldest first.
    std::optional<Ring> highlight;
    std::optional<Ring> brush;
    std::uint64_t sceneSerial = 0;
    std::uint64_t trailSerial = 0;
};

/// The pixels that must be drawn: all of a picture's, or one turn of a tiled world, which is then repeated.
struct Sheet {
    Sheet(const Stage& stage, QSize picture, double pixelRatio);

    QSize size;
    double ratio;
    std::vector<QPointF> copies; ///< Each mark is drawn at each of these offsets, in pixels.
};

/// Shades what lies outside the world, and draws the rings.
void paintOverlay(QPainter& painter, const Stage& stage, const QRectF& widget);

} // namespace lifebench
