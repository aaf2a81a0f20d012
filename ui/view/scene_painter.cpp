#include "ui/view/scene_painter.h"

#include "ui/view/bands.h"
#include "ui/view/light.h"

#include <QPainter>

#include <cmath>

namespace lifebench {
namespace {

Bands dotsOf(std::span<const Mark> marks, const Stage& stage, const Sheet& sheet) {
    Bands bands(sheet, marks.size());
    std::vector<Mark> sorted;
    for (const Mark& mark : stage.inPaintingOrder(marks, sorted)) {
        bands.add(stage.project(mark));
    }
    return bands;
}

/// In the widget, and on a torus the short way round.
QPointF wayBetween(QPointF from, QPointF to, const Lens& lens) {
    const auto shortest = [](double way, double turn) {
        return turn > 0 && std::abs(way) > turn / 2 ? std::remainder(way, turn) : way;
    };
    const QSizeF turn = lens.torus * lens.scale;
    return {shortest(to.x() - from.x(), turn.width()), shortest(to.y() - from.y(), turn.height())};
}

Bands threadsOf(const TrailLayer& layer, const Lens& lens, const Sheet& sheet) {
    Bands bands(sheet, layer.before.size());
    const double longest = layer.longestThread(lens);
    for (std::size_t index = 0; index < layer.before.size(); ++index) {
        Lens::Projected head = lens.project(layer.scene.marks[index]);
        head.size *= TrailLayer::threadWidth;
        const QPointF way = wayBetween(layer.lensBefore.project(layer.before[index]).at, head.at, lens);
        if (QPointF::dotProduct(way, way) <= longest * longest) {
            bands.add(head, way);
        }
    }
    return bands;
}

const QRgb* pixelsOf(const QImage& image) {
    return reinterpret_cast<const QRgb*>(image.constBits());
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
    const Look& look = layer.scene.look;
    const Bands bands = look.threads ? threadsOf(layer, stage, sheet) : dotsOf(layer.scene.living(), stage, sheet);
    bands.draw(m_trails, [&](const pixels::Band& band, std::span<const pixels::Shape> shapes) {
        pixels::fade(band, look.fade);
        if (look.threads) {
            pixels::addThreads(band, shapes, static_cast<float>(1 - look.fade));
        } else {
            pixels::addDots(band, shapes, stage.scene.squares);
        }
    });
}

void ScenePainter::compose(QImage& image, const Stage& stage, const Sheet& sheet) const {
    const Look& look = stage.scene.look;
    image.fill(look.transparent && image.hasAlphaChannel() ? 0 : look.ground);
    QPainter painter(&image);
    paintShading(painter, stage, sheet);
    paintLines(painter, stage, sheet, m_finish);
    painter.end();
    const Light light = lightOf(stage, sheet);
    const Bands bands = dotsOf(stage.scene.aboveTrails(), stage, sheet);
    bands.draw(image, [&](const pixels::Band& band, std::span<const pixels::Shape> dots) {
        if (!m_trails.isNull()) {
            pixels::cover(band, pixelsOf(m_trails));
        }
        pixels::addDots(band, dots, stage.scene.squares);
        if (!light.image.isNull()) {
            pixels::spread(band, {pixelsOf(light.image), light.image.width(), static_cast<float>(light.cell)});
        }
    });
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
