#include "ui/view/raster_canvas.h"

#include <QPainter>

#include <algorithm>
#include <span>

namespace lifebench {
namespace {

/// Rounds down, so that a trail reaches nothing. QPainter's blending would leave a ghost for ever.
void fade(QImage& image, double share) {
    const auto kept = static_cast<std::uint16_t>((1 - share) * 256);
    for (uchar& channel : std::span(image.bits(), static_cast<std::size_t>(image.sizeInBytes()))) {
        channel = static_cast<uchar>(static_cast<std::uint16_t>(channel * kept) >> 8U);
    }
}

/// Writes a plane's marks straight into the pixels as opaque squares, many times as fast as QPainter.
void stampMarks(QImage& image, const Stage& stage) {
    const double ratio = image.devicePixelRatio();
    const QPointF origin = stage.worldRect().topLeft() * ratio;
    const QRectF bounds(image.rect());
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()),
                           static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb));
    for (const Mark& mark : stage.scene.marks) {
        const double size = std::max<double>(mark.size * stage.scale, Stage::smallestMark) * ratio;
        const QPointF corner =
            origin + stage.rolled({mark.x, mark.y}) * (stage.scale * ratio) - QPointF(size - 1, size - 1) / 2;
        // Each edge falls to the nearest pixel.
        const auto left = static_cast<int>(std::clamp(corner.x(), 0.0, bounds.width()));
        const auto right = static_cast<int>(std::clamp(corner.x() + size, 0.0, bounds.width()));
        const auto top = static_cast<int>(std::clamp(corner.y(), 0.0, bounds.height()));
        const auto bottom = static_cast<int>(std::clamp(corner.y() + size, 0.0, bounds.height()));
        for (int row = top; row < bottom; ++row) {
            const auto line = pixels.begin() + std::ptrdiff_t{row} * static_cast<int>(bounds.width());
            std::fill(line + left, line + right, mark.color);
        }
    }
}

void paintMarks(QImage& image, const Stage& stage, Finish finish) {
    const Scene& scene = stage.scene;
    const bool smooth = finish == Finish::Fine || !scene.isCrowd();
    if (!smooth && scene.depth == 0 && scene.lines.empty() && scene.marks.front().size * stage.scale < 4) {
        stampMarks(image, stage);
        return;
    }
    const QRectF visible = QRectF(QPointF(), image.deviceIndependentSize());

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing, smooth);
    for (std::size_t end = 1; end < stage.scene.lines.size(); end += 2) {
        const Stage::Projected from = stage.project(stage.scene.lines[end - 1]);
        const Stage::Projected to = stage.project(stage.scene.lines[end]);
        painter.setPen(
            QPen(from.color.alpha() < to.color.alpha() ? from.color : to.color, finish == Finish::Fine ? 1 : 0));
        painter.drawLine(from.at, to.at);
    }
    painter.setPen(Qt::NoPen);
    for (const Mark& mark : stage.scene.marks) {
        const Stage::Projected shown = stage.project(mark);
        const QRectF box(shown.at - QPointF(shown.size, shown.size) / 2, QSizeF(shown.size, shown.size));
        if (!box.intersects(visible)) {
            continue;
        }
        if (stage.scene.squares || (!smooth && shown.size < 4)) {
            painter.fillRect(box, shown.color);
        } else {
            painter.setBrush(shown.color);
            painter.drawEllipse(box);
        }
    }
}

} // namespace

QImage pictureOf(Scene scene, const Camera& camera, QSize size) {
    Stage stage;
    stage.scene = std::move(scene);
    camera.aim(stage, size);
    QImage image(size, QImage::Format_RGB32);
    image.fill(Stage::ground);
    paintMarks(image, stage, Finish::Quick);
    return image;
}

void addToTrails(QImage& trails, const Stage& stage, Finish finish) {
    fade(trails, stage.scene.fade);
    paintMarks(trails, stage, finish);
}

void paintTrails(QPainter& painter, const QImage& trails, const Stage& stage) {
    const QRectF whole({}, trails.deviceIndependentSize());
    painter.fillRect(whole, QColor(Stage::ground));
    painter.drawImage(0, 0, trails);
    paintOverlay(painter, stage, whole);
}

void RasterCanvas::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = size() * devicePixelRatio();
    const bool wiped =
        std::exchange(m_trailSerial, m_stage.trailSerial) != m_stage.trailSerial || m_trails.size() != pixels;
    if (wiped) {
        m_trails = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        m_trails.setDevicePixelRatio(devicePixelRatio());
        m_trails.fill(Qt::transparent);
    }
    if (std::exchange(m_sceneSerial, m_stage.sceneSerial) != m_stage.sceneSerial || wiped) {
        addToTrails(m_trails, m_stage, Finish::Quick);
    }
    QPainter painter(this);
    paintTrails(painter, m_trails, m_stage);
}

} // namespace lifebench
