#include "ui/view/scene.h"

#include <QPainter>
#include <QVector2D>

#include <algorithm>
#include <cmath>

namespace lifebench {

Scene walledScene(const std::array<float, 3>& size, const Look& look) {
    constexpr QRgb wall = 0xff6b7280;
    constexpr QRgb floor = 0x596b7280;
    Scene scene{.world = {size[0], size[1]}, .depth = size[2], .masksOutside = false, .look = look};
    const auto add = [&](const std::array<float, 3>& from, const std::array<float, 3>& to, QRgb color) {
        scene.lines.insert(scene.lines.end(), {{from[0], from[1], from[2], 0, color}, {to[0], to[1], to[2], 0, color}});
    };
    const auto at = [&](unsigned bits) {
        return std::array{(bits & 1U) != 0 ? size[0] : 0, (bits & 2U) != 0 ? size[1] : 0,
                          (bits & 4U) != 0 ? size[2] : 0};
    };
    for (unsigned corner = 0; corner < (size[2] > 0 ? 8U : 4U); ++corner) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((corner & axis) == 0) {
                add(at(corner), at(corner | axis), wall);
            }
        }
    }
    constexpr int floorCells = 8;
    for (int line = 1; line < floorCells && size[2] > 0; ++line) {
        const float share = static_cast<float>(line) / floorCells;
        add({share * size[0], size[1], 0}, {share * size[0], size[1], size[2]}, floor);
        add({0, size[1], share * size[2]}, {size[0], size[1], share * size[2]}, floor);
    }
    return scene;
}

Lens::Projected Lens::project(const Mark& mark) const {
    const QPointF onPlane = rolled({mark.x, mark.y});
    if (toWidget.isAffine()) { // A plane is only scaled and moved.
        return {onPlane * scale + QPointF(toWidget(0, 3), toWidget(1, 3)),
                std::clamp<double>(mark.size * scale, smallestMark, largestMark), mark.color};
    }
    const QVector4D place = toWidget * QVector4D(QVector2D(onPlane), mark.z, 1);
    const float away = std::max(place.w(), 0.1F);
    const float opacity = static_cast<float>(qAlpha(mark.color)) * std::clamp(3 - 2 * away, 0.3F, 1.0F);
    return {place.toPointF() / away, std::clamp<double>(mark.size * scale / away, smallestMark, largestMark),
            (mark.color & RGB_MASK) | static_cast<QRgb>(opacity) << 24U};
}

QPointF Stage::inMiddleTile(QPointF position) const {
    if (!scene.tiles()) {
        return position;
    }
    const QRectF tile = worldRect();
    const QPointF way = position - tile.center();
    return tile.center() + QPointF(std::remainder(way.x(), tile.width()), std::remainder(way.y(), tile.height()));
}

QPointF Stage::placeAt(QPointF position) const {
    const QPointF place = (inMiddleTile(position) - worldRect().topLeft()) / scale;
    const QPointF inside(std::clamp(place.x(), 0.0, scene.world.width()),
                         std::clamp(place.y(), 0.0, scene.world.height()));
    return onTorus(inside - roll);
}

Ray Stage::rayAt(QPointF position) const {
    if (scene.depth == 0) {
        return {QVector3D(placeAt(position)), {}};
    }
    const QMatrix4x4 toWorld = toWidget.inverted();
    const QVector3D eye = (toWorld * QVector4D(0, 0, 1, 0)).toVector3DAffine();
    const QVector3D through = toWorld.map(QVector3D(position));
    return {through, (through - eye).normalized()};
}

std::span<const Mark> Stage::inPaintingOrder(std::span<const Mark> marks, std::vector<Mark>& scratch) const {
    constexpr std::size_t mostSorted = 50'000; // More would hold up the window, and are too small to hide each other.
    if (scene.depth == 0 || marks.size() > mostSorted) {
        return marks;
    }
    scratch.assign(marks.begin(), marks.end());
    std::ranges::stable_sort(scratch, std::greater(), [away = toWidget.row(3)](const Mark& mark) {
        return away.x() * mark.x + away.y() * mark.y + away.z() * mark.z;
    });
    return scratch;
}

Sheet::Sheet(const Stage& stage, QSize picture, double pixelRatio) : size(picture), ratio(pixelRatio), copies(1) {
    if (!stage.scene.tiles()) {
        return;
    }
    // A turn is made whole pixels long, which moves the seam by less than anyone sees.
    const QRectF world = stage.worldRect();
    const QSize turn = (world.size() * ratio).toSize().expandedTo({1, 1});
    size = turn.boundedTo(picture);
    // The world's neighbours are enough to bring in the marks, threads and light that cross its edges.
    const auto offsets = [](double start, int period, int length) {
        const double reach = period / 4.0;
        std::vector<double> found;
        for (auto copy = static_cast<qint64>(std::ceil((-reach - start) / period)) - 1;
             start + static_cast<double>(copy * period) < length + reach; ++copy) {
            found.push_back(static_cast<double>(copy * period));
        }
        return found;
    };
    copies.clear();
    for (const double down : offsets(world.top() * ratio, turn.height(), size.height())) {
        for (const double across : offsets(world.left() * ratio, turn.width(), size.width())) {
            copies.emplace_back(across, down);
        }
    }
    // Most marks show in only one copy, which is then soon found.
    std::ranges::stable_sort(copies, {}, &QPointF::manhattanLength);
}

void paintOverlay(QPainter& painter, const Stage& stage, const QRectF& widget) {
    // The margin leaves whole the marks that sit on a wall.
    const QRectF world = stage.worldRect();
    const double margin = 2 + stage.scene.rim * stage.scale;
    const QRectF inside =
        stage.scene.masksOutside && !stage.scene.tiles() ? (world + (QMarginsF() + margin)) & widget : widget;
    for (const QRectF& side : {QRectF(widget.topLeft(), QPointF(widget.right(), inside.top())),
                               QRectF(QPointF(widget.left(), inside.bottom()), widget.bottomRight()),
                               QRectF(widget.topLeft(), QPointF(inside.left(), widget.bottom())),
                               QRectF(QPointF(inside.right(), widget.top()), widget.bottomRight())}) {
        if (!side.isEmpty()) {
            painter.fillRect(side, stage.scene.look.surround());
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QColor ink(stage.scene.look.legible(Qt::white));
    if (stage.highlight) {
        painter.setPen(QPen(ink, 1.5));
        painter.drawEllipse(stage.highlight->center, stage.highlight->radius, stage.highlight->radius);
    }
    if (stage.brush) {
        ink.setAlpha(190);
        painter.setPen(QPen(ink, 1.2, Qt::DashLine));
        painter.drawEllipse(stage.brush->center, stage.brush->radius, stage.brush->radius);
    }
}

} // namespace lifebench
