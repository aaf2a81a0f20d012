#include "ui/models/creatures/arena/arena_scene.h"

#include "ui/models/creatures/arena/body_painter.h"
#include "ui/models/creatures/arena/scenery.h"

#include <QCoreApplication>
#include <QPainter>

#include "ui/models/creatures/arena/height_mark.h"
#include "ui/models/creatures/arena/lanes.h"
#include <algorithm>
#include <numeric>

namespace lifebench::creatures {
namespace {

class ArenaText {
    Q_DECLARE_TR_FUNCTIONS(lifebench::creatures::ArenaText)
};

QPointF middleOf(const Recording& recording, double seconds) {
    const Recording::Pose& pose = recording.poseAt(seconds);
    QPointF sum;
    for (std::size_t joint = 0; joint < recording.genome.joints.size(); ++joint) {
        sum += {pose.x[joint], pose.y[joint]};
    }
    return sum / static_cast<double>(recording.genome.joints.size());
}

/// Where nothing but height counts, how far a body goes says nothing.
std::optional<double> scoredLeapOf(const Recording& recording) {
    return recording.conditions.formula.trimmed() == u"height" ? leapOf(recording) : std::nullopt;
}

const Racer& leaderOf(const ArenaScene& scene) {
    return *std::ranges::max_element(scene.racers, {}, [&](const Racer& racer) {
        return scoredLeapOf(*racer.recording).value_or(racer.recording->poseAt(scene.seconds).distance);
    });
}

QString standingOf(const Racer& racer, double seconds) {
    const Recording& recording = *racer.recording;
    if (const std::optional<double> leap = scoredLeapOf(recording)) {
        return ArenaText::tr("%1: highest leap %2").arg(racer.name, scoreText({*leap}));
    }
    const Recording::Pose& pose = recording.poseAt(seconds);
    const bool over = &pose == &recording.poses.back();
    return ArenaText::tr("%1: %2").arg(racer.name, scoreText(over ? recording.score : Score{pose.distance}));
}

/// The user's zoom, less what it takes to have the ground and the highest leap in sight at once.
double zoomOf(const ArenaScene& scene) {
    double highest = 0;
    for (const Racer& racer : scene.racers) {
        highest = std::max(highest, leapOf(*racer.recording).value_or(0));
    }
    return scene.zoom / std::max(1.0, (highest + 0.6) / 1.25);
}

const Conditions& venueOf(const ArenaScene& scene) {
    return scene.racers.empty() ? scene.emptyPlace : scene.racers.front().recording->conditions;
}

/// An average over nearby moments, so that the camera does not shake with every stride.
QPointF focusOf(const ArenaScene& scene) {
    constexpr int reach = 6;
    constexpr double lowestFocus = 0.55;
    const double zoom = zoomOf(scene);
    const auto lowestAt = [&](double x) {
        const Terrain* terrain = venueOf(scene).ground.terrain();
        return lowestFocus / zoom + (terrain != nullptr ? terrain->meanHeightNear(x) : 0);
    };
    if (scene.racers.empty()) {
        return {0, lowestAt(0)};
    }
    const Recording& leader = *leaderOf(scene).recording;
    const double spacing = std::min({0.04, scene.seconds / reach, (trialSeconds - scene.seconds) / reach});
    QPointF sum;
    for (int offset = -reach; offset <= reach; ++offset) {
        sum += middleOf(leader, scene.seconds + offset * spacing);
    }
    const QPointF mean = sum / (2 * reach + 1);
    const bool floats = leader.conditions.environment == Environment::Water;
    return {mean.x(), std::clamp(lowestAt(mean.x()), mean.y() - (floats ? 0.3 : 0.7) / zoom, mean.y() + 0.6 / zoom)};
}

QTransform followingCamera(const ArenaScene& scene, const QRectF& place) {
    const bool race = scene.racers.size() > 1;
    const double pixelsPerMetre = zoomOf(scene) * std::min(place.height() / (race ? 4.2 : 2.4), place.width() / 3);
    // In a race the leader runs near the front edge and the ground lies low, which leaves the room to the pack.
    const QPointF behind = race ? QPointF(0.3 * place.width(), -0.11 * place.height()) / pixelsPerMetre : QPointF();
    return arenaTransform(venueOf(scene), focusOf(scene) - behind, pixelsPerMetre, place);
}

QTransform standingCamera(const ArenaScene& scene, const QRectF& place) {
    QRectF course(-1, -0.3, 2, 1.5);
    for (const Racer& racer : scene.racers) {
        for (int tenth = 0; tenth <= 10 * trialSeconds; ++tenth) {
            course |= QRectF(middleOf(*racer.recording, tenth / 10.0) - QPointF(1.2, 0.3), QSizeF(2.4, 1.1));
        }
        course.setBottom(std::max(course.bottom(), leapOf(*racer.recording).value_or(0)));
    }
    const QSizeF tilted = arenaTransform(venueOf(scene), {}, 1, place).mapRect(course).size();
    return arenaTransform(venueOf(scene), course.center(),
                          std::min(place.width() / tilted.width(), 0.7 * place.height() / tilted.height()), place);
}

/// A part of the picture with a camera of its own.
struct Pane {
    ArenaScene scene;
    QRectF place;
    QColor color{}; ///< Of its one racer, if that has a rival in the other pane.

    [[nodiscard]] bool hasLanes() const { return scene.racers.size() > 1; }
    [[nodiscard]] QTransform camera() const {
        constexpr double surveyedMetres = 14;
        if (scene.survey) {
            return arenaTransform(venueOf(scene), scene.survey->focus, scene.zoom * place.width() / surveyedMetres,
                                  place);
        }
        return scene.wholeCourse ? standingCamera(scene, place) : followingCamera(scene, place);
    }
    [[nodiscard]] QTransform inLane(const QTransform& toScreen, std::size_t racer, double line) const {
        return toScreen *
               QTransform::fromTranslate(0, hasLanes() ? -Lanes(scene.racers.size(), place, line).liftOf(racer) : 0);
    }
};

std::vector<Pane> panesOf(const ArenaScene& scene, QSizeF size) {
    if (scene.racers.size() != 2 || scene.wholeCourse || scene.survey) {
        return {{scene, {{}, size}}};
    }
    const bool sideBySide = size.width() > 1.25 * size.height(); // Whichever shows the bodies larger.
    const QSizeF half = sideBySide ? QSizeF(size.width() / 2, size.height()) : QSizeF(size.width(), size.height() / 2);
    std::vector<Pane> panes;
    for (const Racer& racer : scene.racers) {
        const QSizeF corner = panes.empty() ? QSizeF(0, 0) : size - half;
        panes.push_back({scene, {QPointF(corner.width(), corner.height()), half}, racerColor(panes.size())});
        panes.back().scene.racers = {racer};
    }
    return panes;
}

void paintRacers(QPainter& painter, const Pane& pane, const QTransform& toScreen, const Terrain* terrain) {
    const ArenaScene& scene = pane.scene;
    const double line = painter.fontMetrics().height();
    const Lanes lanes(std::max<std::size_t>(scene.racers.size(), 1), pane.place, line);
    if (pane.hasLanes()) {
        const QRectF& place = pane.place;
        // The lanes lie higher than the ground, so that they may be in sight where it is not.
        QPolygonF surface = toScreen.map(surfaceOf(terrain, toScreen, place.adjusted(0, 0, 0, place.height() / 2)));
        if (venueOf(scene).environment == Environment::Water) { // Swimmers have theirs about them, in open water.
            const double level = toScreen.map(middleOf(*scene.racers.front().recording, 0)).y();
            surface = QList<QPointF>{{place.left(), level}, {place.right(), level}};
            painter.setOpacity(0.3);
        }
        lanes.paint(painter, surface);
        painter.setOpacity(1);
        for (std::size_t racer = 0; racer < scene.racers.size() && lanes.holdText(); ++racer) {
            lanes.writeOn(painter, racer, surface, standingOf(scene.racers[racer], scene.seconds));
        }
    }
    QRegion taken;
    for (std::size_t index = 0; const Racer& racer : scene.racers) {
        const Recording& recording = *racer.recording;
        const QColor color = pane.hasLanes() ? racerColor(index) : pane.color;
        const QTransform own = pane.inLane(toScreen, index++, line);
        if (const std::optional<double> leap = leapOf(recording); leap && &racer == &leaderOf(scene) && !scene.survey) {
            paintHeightMark(painter, terrain, *leap, own, pane.place, color.isValid() ? color : muscleColor(true));
        }
        painter.save();
        painter.setTransform(own);
        paintBody(painter, recording.genome, recording.poseAt(scene.seconds), color);
        painter.restore();
        QRectF tag({}, tagSize(painter, racer.name));
        tag.moveCenter(own.map(middleOf(recording, scene.seconds) + QPointF(0, 0.8)));
        if (pane.hasLanes() && !lanes.holdText() && !taken.intersects(tag.toRect())) {
            paintTag(painter, {tag.left(), tag.center().y()}, racer.name, color);
            taken += tag.toRect();
        }
    }
}

void paintPane(QPainter& painter, const Pane& pane) {
    const ArenaScene& scene = pane.scene;
    const Environment environment = venueOf(scene).environment;
    const Terrain* terrain = scene.survey ? &scene.survey->terrain : venueOf(scene).ground.terrain();
    const QTransform toScreen = pane.camera();
    painter.save();
    painter.setClipRect(pane.place);
    if (!scene.transparent) {
        paintSky(painter, environment, terrain, toScreen, pane.place);
    }
    paintLand(painter, environment, terrain, toScreen, pane.place, true);
    paintRacers(painter, pane, toScreen, terrain);
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    const QRectF caption = pane.place.adjusted(8, 5, -8, 0);
    const QString text =
        painter.fontMetrics().elidedText(scene.headline(), Qt::ElideMiddle, qRound(caption.width()) - 10);
    if (pane.color.isValid()) {
        paintTag(painter, caption.topLeft() + QPointF(0, painter.fontMetrics().height() / 2.0), text, pane.color);
    } else {
        painter.setPen(skyInk(environment));
        painter.drawText(caption, Qt::AlignLeft | Qt::AlignTop, text);
    }
    painter.restore();
}

/// The whole course in one line, for racers that the camera has left behind.
void paintTrack(QPainter& painter, const ArenaScene& scene, double width) {
    const double longest =
        std::accumulate(scene.racers.begin(), scene.racers.end(), 1.0, [](double most, const Racer& racer) {
            return std::max(most, racer.recording->score.distance);
        });
    const double y = 2 * painter.fontMetrics().height();
    const QLineF track(12, y, width - 12, y);
    painter.drawLine(track);
    for (std::size_t index = 0; const Racer& racer : scene.racers) {
        painter.setBrush(racerColor(index++));
        painter.drawEllipse(
            track.pointAt(std::clamp(racer.recording->poseAt(scene.seconds).distance / longest, 0.0, 1.0)), 5, 5);
    }
}

} // namespace

QString ArenaScene::headline() const {
    if (racers.empty()) {
        return emptyCaption;
    }
    return racers.size() == 2 ? standingOf(racers[0], seconds) + "   |   " + standingOf(racers[1], seconds)
                              : standingOf(leaderOf(*this), seconds);
}

QTransform ArenaScene::camera(QSizeF size) const {
    return panesOf(*this, size).front().camera();
}

QPointF ArenaScene::placeOf(std::size_t racer, QSizeF size, double line) const {
    const std::vector<Pane> panes = panesOf(*this, size);
    const Pane& pane = panes[std::min(racer, panes.size() - 1)];
    return pane.inLane(pane.camera(), racer, line).map(middleOf(*racers.at(racer).recording, seconds));
}

void ArenaScene::paint(QPainter& painter, QSizeF size) const {
    const std::vector<Pane> panes = panesOf(*this, size);
    for (const Pane& pane : panes) {
        paintPane(painter, pane);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (panes.size() > 1) {
        const QRectF& second = panes.back().place;
        painter.setPen(QPen(Qt::white, 3));
        painter.drawLine(second.topLeft(), second.left() > 0 ? second.bottomLeft() : second.topRight());
    }
    if (racers.size() > 1 && !wholeCourse && !scoredLeapOf(*racers.front().recording)) {
        painter.setPen(skyInk(venueOf(*this).environment));
        paintTrack(painter, *this, size.width());
    }
}

} // namespace lifebench::creatures
