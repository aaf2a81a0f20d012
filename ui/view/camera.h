#pragma once

#include "core/parameters/parameters.h"
#include "ui/view/scene.h"

namespace lifebench {

/// Which part of a world is shown, and for a box from where. It does not depend on the size of world or widget.
struct Camera {
    double zoom = 1;          ///< 1 fits the world.
    QPointF center{0.5, 0.5}; ///< As shares of the world's width and height.
    double centerDepth = 0.5;
    double yaw = 25; ///< In degrees.
    double pitch = 20;

    static Camera from(const Parameters& view);
    void storeIn(Parameters& view) const;

    /// Sets the stage's projection and scale, for its scene in a widget of this size.
    void aim(Stage& stage, QSizeF widget) const;

    /// Brings a mark to the middle; between walls, only as far as that shows no more of what lies outside.
    void lookAt(const Mark& mark, const Scene& scene, QSizeF widget);

    /// Moves a plane by `offset` pixels, or turns a box. The middle stays over the world, so it cannot be lost.
    void drag(QPointF offset, const Scene& scene, QSizeF widget);

    /// In a plane, what lies at `position` in the widget stays there.
    void zoomAt(double factor, QPointF position, const Scene& scene, QSizeF widget);

private:
    /// Pixels for each unit of the world, at the depth of the centre.
    [[nodiscard]] double scale(const Scene& scene, QSizeF widget) const;
};

} // namespace lifebench
