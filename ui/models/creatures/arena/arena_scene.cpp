#include "ui/models/creatures/arena/arena_scene.h"

#include "ui/models/creatures/arena/body_painter.h"
#include "ui/models/creatures/arena/scenery.h"

#include <QCoreApplication>
#include <QPainter>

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

const Racer& leaderOf(const ArenaScene& scene) {
    return *std::max_element(scene.racers.begin(), scene.racers.end(), [&](const Racer& a, const Racer& b) {
        return a.recording->poseAt(scene.seconds).distance < b.recording->poseAt(scene.seconds).distance;
    });
}

const Conditions& placeOf(const ArenaScene& scene) {
    return scene.racers.empty() ? scene.emptyPlace : scene.racers.front().recording->conditions;
}

/// An average over nearby moments, so that the camera does not shake with every stride.
QPointF focusOf(const ArenaScene& scene) {
    constexpr int reach = 6;
    constexpr double lowestFocus = 0.55;
    const auto lowestAt = [&](double x) {
        const Terrain* terrain = placeOf(scene).ground.terrain();
        return lowestFocus / scene.zoom + (terrain != nullptr ? terrain->meanHeightNear(x) : 0);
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
    return {mean.x(),
            std::clamp(lowestAt(mean.x()), mean.y() - (floats ? 0.3 : 0.7) / scene.zoom, mean.y() + 0.6 / scene.zoom)};
}

QTransform followingCamera(const ArenaScene& scene, const QRectF& place) {
    const bool race = scene.racers.size() > 1;
    const double pixelsPerMetre = scene.zoom * std::min(place.height() / (race ? 3.6 : 2.4), place.width() / 3);
    // In a race the leader runs near the front edge, which leaves the room to the pack.
    const QPointF behind(race ? 0.3 * place.width() / pixelsPerMetre : 0, 0);
    return arenaTransform(placeOf(scene), focusOf(scene) - behind, pixelsPerMetre, place);
}

QTransform standingCamera(const ArenaScene& scene, const QRectF& place) {
    QRectF course(-1, -0.3, 2, 1.5);
    for (const Racer& racer : scene.racers) {
        for (int tenth = 0; tenth <= 10 * trialSeconds; ++tenth) {
            course |= QRectF(middleOf(*racer.recording, tenth / 10.0) - QPointF(1.2, 0.3), QSizeF(2.4, 1.1));
        }
    }
    const QSizeF tilted = arenaTransform(placeOf(scene), {}, 1, place).mapRect(course).size();
    return arenaTransform(placeOf(scene), course.center(),
                          std::min(place.width() / tilted.width(), 0.7 * place.height() / tilted.height()), place);
}

void paintRacers(QPainter& painter, const ArenaScene& scene, const QTransform& toScreen) {
    QRegion taken;
    for (const Racer& racer : scene.racers) {
        painter.save();
        painter.setOpacity(&racer == &leaderOf(scene) ? 1 : 0.55);
        painter.setTransform(toScreen);
        paintBody(painter, racer.recording->genome, racer.recording->poseAt(scene.seconds));
        painter.restore();
        QRect label = painter.fontMetrics().boundingRect(racer.name).adjusted(-3, 0, 3, 0);
        label.moveCenter(toScreen.map(middleOf(*racer.recording, scene.seconds) + QPointF(0, 0.8)).toPoint());
        if (scene.racers.size() > 1 && !taken.intersects(label)) {
            painter.drawText(label, Qt::AlignCenter, racer.name);
            taken += label;
        }
    }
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
    for (const Racer& racer : scene.racers) {
        painter.setBrush(muscleColor(&racer == &leaderOf(scene)));
        painter.drawEllipse(
            track.pointAt(std::clamp(racer.recording->poseAt(scene.seconds).distance / longest, 0.0, 1.0)), 4, 4);
    }
}

} // namespace

QString ArenaScene::headline() const {
    if (racers.empty()) {
        return emptyCaption;
    }
    const auto standing = [this](const Racer& racer) {
        const Recording::Pose& pose = racer.recording->poseAt(seconds);
        const bool over = &pose == &racer.recording->poses.back();
        return ArenaText::tr("%1: %2").arg(racer.name, scoreText(over ? racer.recording->score : Score{pose.distance}));
    };
    return racers.size() == 2 ? standing(racers[0]) + "   |   " + standing(racers[1]) : standing(leaderOf(*this));
}

QTransform ArenaScene::camera(QSizeF size) const {
    constexpr double surveyedMetres = 14;
    const QRectF place({}, size);
    if (survey) {
        return arenaTransform(placeOf(*this), survey->focus, zoom * size.width() / surveyedMetres, place);
    }
    return wholeCourse ? standingCamera(*this, place) : followingCamera(*this, place);
}

void ArenaScene::paint(QPainter& painter, QSizeF size) const {
    const QRectF place({}, size);
    const Environment environment = placeOf(*this).environment;
    const QTransform toScreen = camera(size);
    paintScenery(painter, environment, survey ? &survey->terrain : placeOf(*this).ground.terrain(), toScreen, place);
    painter.setPen(skyInk(environment));
    paintRacers(painter, *this, toScreen);
    if (racers.size() > 1 && !wholeCourse) {
        paintTrack(painter, *this, size.width());
    }
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    const QRectF caption = place.adjusted(8, 5, -8, 0);
    painter.drawText(caption, Qt::AlignLeft | Qt::AlignTop,
                     painter.fontMetrics().elidedText(headline(), Qt::ElideMiddle, qRound(caption.width())));
}

} // namespace lifebench::creatures
