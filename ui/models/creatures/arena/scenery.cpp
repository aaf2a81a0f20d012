#include "ui/models/creatures/arena/scenery.h"

#include "core/support/random.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace lifebench::creatures {
namespace {

struct Look {
    QRgb skyTop;
    QRgb skyBottom;
    QRgb hills;
    double hillHeight; ///< As a share of the picture.
    bool jagged;
    QRgb surface;
    QRgb ground;
    QRgb groundInk;
};

const Look& lookOf(Environment environment) {
    static constexpr std::array<Look, 5> looks{{
        {0x8ec9f0, 0xe6f4fc, 0xb4dba4, 0.14, false, 0x4d9a3a, 0x7a5a3a, 0xffffff},
        {0xf5c98f, 0xfdf1dc, 0xc9ab98, 0.42, true, 0x7c8a3c, 0x6d6258, 0xffffff},
        {0xb9cde4, 0xe8f0f8, 0xffffff, 0.30, true, 0xffffff, 0x9fdcf0, 0x123c55},
        {0x03040a, 0x0d1020, 0x3a3c44, 0.12, false, 0xc9c9c9, 0x808186, 0x000000},
        {0x2a93c9, 0x0b3f73, 0x0f5a78, 0.20, false, 0xe9d8a6, 0xc2a96b, 0x3a2c08},
    }};
    return looks.at(static_cast<std::size_t>(environment));
}

const Terrain& orLevel(const Terrain* terrain) {
    static const Terrain level({Point()});
    return terrain != nullptr ? *terrain : level;
}

/// Far things drift by more slowly than the ground does.
void paintHills(QPainter& painter, const Look& look, const QRectF& place, double horizon, double drift) {
    QPolygonF outline{place.bottomLeft()};
    const auto wave = [&](double angle) {
        return look.jagged ? 1 - std::abs(std::sin(angle)) : (1 + std::sin(angle)) / 2;
    };
    for (int x = 0; x < place.width() + 4; x += 4) {
        const double along = (x + drift) / place.height();
        outline << QPointF(place.left() + x, horizon - place.height() * look.hillHeight *
                                                           (0.7 * wave(along * 2.3) + 0.3 * wave(along * 5.9 + 1)));
    }
    painter.setBrush(QColor(look.hills));
    painter.drawPolygon(outline << place.bottomRight());
}

/// Stars, snow or bubbles, which also show that the camera moves when the ground is out of sight.
void paintSpecks(QPainter& painter, Environment environment, const QRectF& place, QPointF drift) {
    const bool bubbles = environment == Environment::Water;
    painter.setPen(bubbles ? QPen(QColor(255, 255, 255, 110), 1) : Qt::NoPen);
    painter.setBrush(bubbles ? Qt::NoBrush : QBrush(Qt::white));
    const auto wrapped = [](double value, double size) { return value - size * std::floor(value / size); };
    Random random(1, {});
    for (int speck = 0; speck < place.width() / 14; ++speck) {
        const QPointF at{wrapped(random.uniform() * place.width() + drift.x(), place.width()), 0};
        const double y = wrapped(random.uniform() * place.height() + drift.y(), place.height());
        const double radius = random.uniform(0.5, bubbles ? 4 : 1.4);
        painter.drawEllipse(place.topLeft() + at + QPointF(0, y), radius, radius);
    }
    painter.setPen(Qt::NoPen);
    if (environment == Environment::Moon) {
        const QPointF earth = place.topLeft() + QPointF(0.8 * place.width(), 0.35 * place.height());
        const double radius = 0.07 * place.height();
        painter.setBrush(QColor(0x3d7fd9));
        painter.drawEllipse(earth, radius, radius);
        painter.setBrush(QColor(0x69b86b));
        painter.drawEllipse(earth - QPointF(radius / 4, radius / 5), radius / 2.2, radius / 3);
    }
}

void paintGround(QPainter& painter, const Look& look, const Terrain& terrain, const QTransform& toScreen,
                 const QRectF& place, bool withMarks) {
    const QRectF seen = toScreen.inverted().mapRect(place);
    const double pixel = 1 / std::sqrt(std::abs(toScreen.determinant()));
    const QPolygonF outline = surfaceOf(&terrain, toScreen, place);
    const double depth = std::min(seen.top(), outline.boundingRect().top()) - 1;
    for (const auto& [color, sunk] : {std::pair(look.surface, 0.0), {look.ground, 4 * pixel}}) {
        painter.setBrush(QColor(color));
        painter.drawPolygon(
            toScreen.map(outline.translated(0, -sunk) << QPointF(seen.right(), depth) << QPointF(seen.left(), depth)));
    }
    // Where the ground is out of sight, the marks keep to the bottom edge.
    const int labelEvery = pixel < 1.0 / 44 ? 1 : 5;
    const double line = painter.fontMetrics().height();
    const bool hidden =
        toScreen.map(QPointF(seen.center().x(), terrain.heightAt(seen.center().x()))).y() > place.bottom() - line;
    for (auto metre = static_cast<int>(std::floor(seen.left())); withMarks && metre <= seen.right(); ++metre) {
        QPointF mark = toScreen.map(QPointF(
            metre, std::min({terrain.heightAt(metre - 0.2), terrain.heightAt(metre), terrain.heightAt(metre + 0.2)})));
        mark.setY(hidden ? place.bottom() - line - 8 : mark.y());
        painter.setPen(QPen(hidden ? QColor(0x999999) : QColor(look.groundInk), metre == 0 ? 3 : 1));
        painter.drawLine(mark, mark + QPointF(0, 8));
        if (metre % labelEvery == 0) {
            painter.drawText(QRectF(mark + QPointF(-40, 7), QSizeF(80, line)), Qt::AlignCenter,
                             QLocale().toString(metre) + " m");
        }
    }
}

} // namespace

QTransform arenaTransform(const Conditions& conditions, QPointF focus, double pixelsPerMetre, const QRectF& place) {
    return QTransform::fromTranslate(place.center().x(), place.top() + 0.6 * place.height())
        .rotate(-conditions.slopeDegrees())
        .scale(pixelsPerMetre, -pixelsPerMetre)
        .translate(-focus.x(), -focus.y());
}

QPolygonF surfaceOf(const Terrain* terrain, const QTransform& toScreen, const QRectF& place) {
    const Terrain& ground = orLevel(terrain);
    const QRectF seen = toScreen.inverted().mapRect(place);
    QPolygonF outline{{seen.left(), ground.heightAt(seen.left())}};
    for (const Terrain::Stretch& stretch : ground.between(seen.left(), seen.right()).subspan(1)) {
        outline << QPointF(stretch.from.x, stretch.from.y);
    }
    outline << QPointF(seen.right(), ground.heightAt(seen.right()));
    return outline;
}

void paintSky(QPainter& painter, Environment environment, const Terrain* terrain, const QTransform& toScreen,
              const QRectF& place) {
    const Look& look = lookOf(environment);
    QLinearGradient sky(place.topLeft(), place.bottomLeft());
    sky.setStops({{0, QColor(look.skyTop)}, {0.8, QColor(look.skyBottom)}});
    painter.fillRect(place, sky);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QPointF origin = toScreen.map(QPointF());
    if (environment != Environment::Flat && environment != Environment::Slope) {
        paintSpecks(painter, environment, place, origin * (environment == Environment::Moon ? 0.03 : 0.6));
    }
    const Terrain& ground = orLevel(terrain);
    const double middle = toScreen.inverted().map(place.center()).x();
    const double horizon = toScreen.map(QPointF(middle, ground.meanHeightNear(middle))).y();
    paintHills(painter, look, place, horizon, -0.15 * origin.x());
}

void paintLand(QPainter& painter, Environment environment, const Terrain* terrain, const QTransform& toScreen,
               const QRectF& place, bool withMarks) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    paintGround(painter, lookOf(environment), orLevel(terrain), toScreen, place, withMarks);
}

QColor skyInk(Environment environment) {
    return QColor(lookOf(environment).skyTop).lightness() < 140 ? Qt::white : QColor(0x14202b);
}

} // namespace lifebench::creatures
