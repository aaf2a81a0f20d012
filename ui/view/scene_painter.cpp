#include "ui/view/scene_painter.h"

#include "ui/view/light.h"
#include "ui/view/pixels.h"

#include <QPainter>

#include <cmath>

namespace lifebench {
namespace {

/// For a crowd in a plane, where the matrix of a lens would take most of the time.
void stampMarks(Pixels& pixels, std::span<const Mark> marks, const Stage& stage, const Sheet& sheet) {
    const QPointF origin = stage.worldRect().topLeft() * sheet.ratio;
    const QRectF reached = QRectF({}, sheet.size).adjusted(-8, -8, 8, 8);
    for (const Mark& mark : marks) {
        const double size = std::max<double>(mark.size * stage.scale, Lens::smallestMark) * sheet.ratio;
        const QPointF center = origin + stage.rolled({mark.x, mark.y}) * (stage.scale * sheet.ratio);
        for (const QPointF& copy : sheet.copies) {
            const QPointF at = center + copy;
            if (at.x() > reached.left() && at.x() < reached.right() && at.y() > reached.top() &&
                at.y() < reached.bottom()) {
                pixels.stamp(at, size, mark.color);
            }
        }
    }
}

void paintMarks(QImage& image, std::span<const Mark> marks, const Stage& stage, const Sheet& sheet, Finish finish) {
    Pixels pixels(image);
    const Scene& scene = stage.scene;
    if (finish == Finish::Quick && scene.isCrowd() && scene.masksOutside &&
        scene.marks.front().size * stage.scale < 4) {
        stampMarks(pixels, marks, stage, sheet);
        return;
    }
    std::vector<Mark> sorted;
    for (const Mark& mark : stage.inPaintingOrder(marks, sorted)) {
        const Lens::Projected shown = stage.project(mark);
        for (const QPointF& copy : sheet.copies) {
            pixels.dot(shown.at * sheet.ratio + copy, shown.size * sheet.ratio, shown.color, scene.squares);
        }
    }
}

/// In the widget, and on a torus the short way round.
QPointF wayBetween(QPointF from, QPointF to, const Lens& lens) {
    const QSizeF turn = lens.torus * lens.scale;
    const QPointF way = to - from;
    return turn.isEmpty() ? way
                          : QPointF(std::remainder(way.x(), turn.width()), std::remainder(way.y(), turn.height()));
}

void paintThreads(Pixels& pixels, const TrailLayer& layer, const Lens& lens, const Sheet& sheet) {
    const double longest = layer.longestThread(lens);
    const auto tailOpacity = static_cast<float>(1 - layer.scene.look.fade);
    for (std::size_t index = 0; index < layer.before.size(); ++index) {
        const Lens::Projected head = lens.project(layer.scene.marks[index]);
        const QPointF way = wayBetween(layer.lensBefore.project(layer.before[index]).at, head.at, lens);
        if (QPointF::dotProduct(way, way) > longest * longest) {
            continue;
        }
        for (const QPointF& copy : sheet.copies) {
            pixels.thread((head.at - way) * sheet.ratio + copy, head.at * sheet.ratio + copy,
                          head.size * TrailLayer::threadWidth * sheet.ratio, head.color, tailOpacity);
        }
    }
}

void paintShading(QPainter& painter, const Stage& stage, const Sheet& sheet) {
    const QImage& shading = stage.scene.shading;
    if (shading.isNull()) {
        return;
    }
    const QRectF place = stage.rolledRect();
    QBrush brush(shading);
    brush.setTransform(QTransform::fromScale(sheet.ratio, sheet.ratio)
                           .translate(place.x(), place.y())
                           .scale(place.width() / shading.width(), place.height() / shading.height()));
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(QRect({}, sheet.size), brush);
    painter.restore();
}

void paintLines(QPainter& painter, const Stage& stage, const Sheet& sheet, Finish finish) {
    painter.setRenderHint(QPainter::Antialiasing, finish == Finish::Fine || !stage.scene.isCrowd());
    const QRectF reached({}, sheet.size);
    for (std::size_t end = 1; end < stage.scene.lines.size(); end += 2) {
        const Lens::Projected from = stage.project(stage.scene.lines[end - 1]);
        const Lens::Projected to = stage.project(stage.scene.lines[end]);
        painter.setPen(QPen(QColor::fromRgba(qAlpha(from.color) < qAlpha(to.color) ? from.color : to.color),
                            finish == Finish::Fine ? sheet.ratio : 0));
        const QLineF line(from.at * sheet.ratio, (from.at + wayBetween(from.at, to.at, stage)) * sheet.ratio);
        for (const QPointF& copy : sheet.copies) {
            if (sheet.copies.size() == 1 || reached.contains(line.p1() + copy) || reached.contains(line.p2() + copy)) {
                painter.drawLine(line.translated(copy));
            }
        }
    }
}

} // namespace

void ScenePainter::follow(const Stage& stage, QSize size, double pixelRatio) {
    if (!stage.scene.look.hasTrails()) {
        m_trails = {};
        return;
    }
    const Sheet sheet(stage, size, pixelRatio);
    m_log.catchUp(
        stage, m_trails.size() != sheet.size,
        [&] {
            m_trails = QImage(sheet.size, QImage::Format_ARGB32_Premultiplied);
            m_trails.fill(Qt::transparent);
        },
        [&](const TrailLayer& layer) { lay(layer, stage, sheet); });
}

void ScenePainter::lay(const TrailLayer& layer, const Stage& stage, const Sheet& sheet) {
    if (m_trails.isNull()) {
        return; // There is no memory for them.
    }
    Pixels pixels(m_trails);
    pixels.fade(layer.scene.look.fade);
    if (layer.scene.look.threads) {
        paintThreads(pixels, layer, stage, sheet);
    } else {
        paintMarks(m_trails, layer.scene.living(), stage, sheet, m_finish);
    }
}

void ScenePainter::compose(QImage& image, const Stage& stage, const Sheet& sheet) const {
    const Look& look = stage.scene.look;
    image.fill(look.transparent && image.hasAlphaChannel() ? 0 : look.ground);
    QPainter painter(&image);
    paintShading(painter, stage, sheet);
    paintLines(painter, stage, sheet, m_finish);
    painter.drawImage(0, 0, m_trails);
    painter.end();
    paintMarks(image, stage.scene.aboveTrails(), stage, sheet, m_finish);
    if (const Light light = lightOf(stage, sheet); !light.image.isNull()) {
        painter.begin(&image);
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(light.place, light.image);
    }
}

void ScenePainter::paint(const Stage& stage, QImage& picture) {
    const double ratio = picture.devicePixelRatio();
    follow(stage, picture.size(), ratio);
    const Sheet sheet(stage, picture.size(), ratio);
    picture.setDevicePixelRatio(1);
    if (sheet.size == picture.size()) {
        compose(picture, stage, sheet);
    } else {
        QImage tile(sheet.size, picture.format());
        compose(tile, stage, sheet);
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(picture.rect(), tile);
    }
    picture.setDevicePixelRatio(ratio);
}

QImage pictureOf(Scene scene, const Camera& camera, QSize size) {
    Stage stage;
    stage.scene = std::move(scene);
    stage.scene.look.fade = 1;
    stage.scene.look.fit = stage.scene.wraps && stage.scene.look.fit == Fit::Whole ? Fit::Tile : stage.scene.look.fit;
    camera.aim(stage, size);
    QImage image(size, QImage::Format_RGB32);
    ScenePainter(Finish::Quick).paint(stage, image);
    return image;
}

} // namespace lifebench
