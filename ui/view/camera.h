#pragma once

#include <QRectF>

#include <algorithm>

namespace lifebench {

/// Which part of a flat world is shown. It does not depend on the size of either world or widget.
struct Camera {
    static constexpr double leastZoom = 0.1;
    static constexpr double mostZoom = 10'000;

    double zoom = 1;          ///< 1 fits the world.
    QPointF center{0.5, 0.5}; ///< As shares of the world's width and height.

    /// Where the whole world lies in a widget of this size.
    [[nodiscard]] QRectF worldRect(QSizeF world, QSizeF widget) const {
        const QSizeF size = world.scaled(widget.expandedTo({1, 1}), Qt::KeepAspectRatio) * zoom;
        return {
            QPointF(widget.width() / 2 - center.x() * size.width(), widget.height() / 2 - center.y() * size.height()),
            size};
    }

    /// Brings a point of the world as near the middle as it can without showing more of what lies outside.
    void lookAt(QPointF point, QSizeF world, QSizeF widget) {
        const QSizeF shown = worldRect(world, widget).size();
        const auto share = [](double wanted, double halfView) {
            return halfView >= 0.5 ? 0.5 : std::clamp(wanted, halfView, 1 - halfView);
        };
        center = {share(point.x() / world.width(), widget.width() / 2 / shown.width()),
                  share(point.y() / world.height(), widget.height() / 2 / shown.height())};
    }

    /// Moves the picture by `offset` pixels. The middle of the widget stays over the world, so it cannot be lost.
    void pan(QPointF offset, QSizeF shownSize) {
        center = {std::clamp(center.x() - offset.x() / shownSize.width(), 0.0, 1.0),
                  std::clamp(center.y() - offset.y() / shownSize.height(), 0.0, 1.0)};
    }

    /// Zooms so that what lies `fromMiddle` pixels from the middle of the widget stays there.
    void zoomAt(double factor, QPointF fromMiddle, QSizeF shownSize) {
        const double applied = std::clamp(zoom * factor, leastZoom, mostZoom) / zoom;
        zoom = std::clamp(zoom * applied, leastZoom, mostZoom);
        pan(fromMiddle * (1 - applied), shownSize * applied);
    }
};

} // namespace lifebench
