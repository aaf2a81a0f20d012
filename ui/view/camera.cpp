#include "ui/view/camera.h"

#include "core/parameters/look_keys.h"
#include "core/parameters/view_settings.h"

#include <QtMath>
#include <algorithm>
#include <cmath>

namespace lifebench {
namespace {

/// How far the eye is from the centre of a box, in diagonals. Zooming narrows the view, so it never enters the box.
constexpr double eyeDistance = 1.5;

double diagonalOf(const Scene& scene) {
    return std::hypot(scene.world.width(), scene.world.height(), scene.depth);
}

/// What a box takes up when it is seen from this high, however it is turned, so that turning does not make it pulse.
QSizeF roomForBox(const Scene& scene, double pitch) {
    constexpr double margin = 1.04;
    const double diagonal = diagonalOf(scene);
    const double radius = std::hypot(scene.world.width(), scene.depth) / 2;
    const double cosine = std::cos(qDegreesToRadians(pitch));
    const double sine = std::sin(qDegreesToRadians(pitch));
    double reach = 0;
    for (const double up : {scene.world.height() / 2, -scene.world.height() / 2}) {
        const double nearer = std::abs(radius * cosine - up * sine);
        reach = std::max(reach, std::abs(up * cosine + radius * sine) / (1 - nearer / (eyeDistance * diagonal)));
    }
    return {1.1 * diagonal, std::max(0.88 * diagonal, 2 * margin * reach)};
}

} // namespace

Camera Camera::from(const Parameters& view) {
    return {.zoom = view.real(look::keys::zoom),
            .center = {view.real(look::keys::centerX), view.real(look::keys::centerY)},
            .yaw = view.real(look::keys::yaw),
            .pitch = view.real(look::keys::pitch)};
}

void Camera::storeIn(Parameters& view) const {
    view.set(look::keys::zoom, zoom);
    view.set(look::keys::centerX, center.x());
    view.set(look::keys::centerY, center.y());
    view.set(look::keys::yaw, yaw);
    view.set(look::keys::pitch, pitch);
}

double Camera::scale(const Scene& scene, QSizeF widget) const {
    const bool fills = scene.look.fit == Fit::Fill || (scene.look.fit == Fit::Tile && !scene.wraps);
    const QSizeF plane = scene.world.grownBy(QMarginsF() + scene.rim) * (scene.masksOutside || fills ? 1 : 1.08);
    const QSizeF needed = scene.depth > 0 ? roomForBox(scene, pitch) : plane;
    const double edges = scene.rim > 0 ? Lens::smallestMark + 1 : 0; // No mark is smaller, and each has a soft edge.
    const double across = (widget.width() - edges) / needed.width();
    const double down = (widget.height() - edges) / needed.height();
    return zoom * std::max(1e-9, fills ? std::max(across, down) : std::min(across, down));
}

void Camera::aim(Stage& stage, QSizeF widget) const {
    const auto single = [](double value) { return static_cast<float>(value); };
    const Scene& scene = stage.scene;
    stage.scale = scale(scene, widget);
    QMatrix4x4& matrix = stage.toWidget;
    matrix.setToIdentity();
    matrix.translate(single(widget.width() / 2), single(widget.height() / 2));
    matrix.scale(single(stage.scale), single(stage.scale));
    if (scene.depth > 0) {
        QMatrix4x4 perspective; // z points away from the eye, and w is 1 at the centre.
        perspective(3, 2) = single(1 / (eyeDistance * diagonalOf(scene)));
        matrix *= perspective;
        matrix.rotate(single(pitch), 1, 0, 0);
        matrix.rotate(single(yaw), 0, 1, 0);
    }
    const QPointF middle(scene.world.width() / 2, scene.world.height() / 2);
    const QPointF target(center.x() * scene.world.width(), center.y() * scene.world.height());
    stage.roll = scene.wraps ? middle - target : QPointF();
    stage.torus = scene.wraps ? scene.world : QSizeF(0, 0);
    matrix.translate(-single(target.x() + stage.roll.x()), -single(target.y() + stage.roll.y()),
                     single(-centerDepth * scene.depth));
}

void Camera::lookAt(const Mark& mark, const Scene& scene, QSizeF widget) {
    const QSizeF halfView = scene.depth > 0 || scene.wraps ? QSizeF(0, 0) : widget / 2 / scale(scene, widget);
    const auto share = [&](double place, double reach, double size) {
        const double half = std::max(0.0, reach - scene.rim);
        return 2 * half >= size ? 0.5 : std::clamp(place, half, size - half) / size;
    };
    center = {share(mark.x, halfView.width(), scene.world.width()),
              share(mark.y, halfView.height(), scene.world.height())};
    centerDepth = share(mark.z, 0, scene.depth);
}

void Camera::drag(QPointF offset, const Scene& scene, QSizeF widget) {
    constexpr double degreesPerPixel = 0.4;
    if (scene.depth > 0) {
        yaw = std::remainder(yaw - offset.x() * degreesPerPixel, 360);
        pitch = std::clamp(pitch + offset.y() * degreesPerPixel, -89.0, 89.0);
        return;
    }
    const QSizeF shown = scene.world * scale(scene, widget);
    const auto kept = [&](double share) {
        return scene.wraps ? share - std::floor(share) : std::clamp(share, 0.0, 1.0);
    };
    center = {kept(center.x() - offset.x() / shown.width()), kept(center.y() - offset.y() / shown.height())};
}

void Camera::zoomAt(double factor, QPointF position, const Scene& scene, QSizeF widget) {
    const double before = std::exchange(zoom, std::clamp(zoom * factor, leastZoom, mostZoom));
    if (scene.depth == 0) {
        drag((position - QRectF({}, widget).center()) * (1 - zoom / before), scene, widget);
    }
}

} // namespace lifebench
