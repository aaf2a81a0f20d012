#include "ui/models/creatures/arena/small_pictures.h"

#include "core/models/creatures/breeder.h"
#include "ui/document/model_ui.h"
#include "ui/models/creatures/arena/body_painter.h"
#include "ui/models/creatures/arena/scenery.h"

#include <QPainter>

#include <numeric>

namespace lifebench::creatures {

QImage picture(const Frame& frame, const Preset& /*preset*/, QSize size) {
    const auto& first = static_cast<const CreatureFrame&>(frame);
    const Recording recording(first.population.ranked.front()->genome, first.problem->conditions());
    const Recording::Pose& pose = recording.poseAt(0);
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    const Terrain* terrain = first.problem->conditions().ground.terrain();
    const double ground = terrain != nullptr ? terrain->heightAt(0) : 0;
    // Further away, the first of a terrain comes into sight.
    const QTransform toScreen = arenaTransform(
        first.problem->conditions(), {terrain != nullptr ? 1.0 : 0, ground + (pose.y[0] - ground < 1.2 ? 0.4 : 1.3)},
        size.height() / (terrain != nullptr ? 2.4 : 1.7), image.rect());
    paintSky(painter, first.problem->conditions().environment, terrain, toScreen, image.rect());
    paintLand(painter, first.problem->conditions().environment, terrain, toScreen, image.rect(), false);
    painter.setTransform(toScreen);
    paintBody(painter, recording.genome, pose);
    return image;
}

QImage thumbnail(const Preset& preset, QSize size, const Interrupt& interrupt) {
    return picture(*frameAfter(preset, 0, interrupt), preset, size);
}

QImage portrait(const Frame& frame, const Preset& /*preset*/, QSize size) {
    constexpr double spacing = 0.22;
    const auto& last = static_cast<const CreatureFrame&>(frame);
    const Recording recording(last.population.ranked.front()->genome, last.problem->conditions());
    const auto joints = static_cast<std::ptrdiff_t>(recording.genome.joints.size());
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    const QTransform toScreen =
        arenaTransform(last.problem->conditions(), {0, 0.65}, size.height() / 2.3, image.rect());
    paintSky(painter, last.problem->conditions().environment, nullptr, toScreen, image.rect());
    paintLand(painter, last.problem->conditions().environment, nullptr, toScreen, image.rect(), false);
    for (const int moment : {-2, -1, 0}) {
        const Recording::Pose& pose = recording.poseAt(trialSeconds * 0.6 + moment * recording.genome.period / 6);
        const double x = std::accumulate(pose.x.begin(), pose.x.begin() + joints, 0.0) / static_cast<double>(joints);
        const Terrain* terrain = last.problem->conditions().ground.terrain();
        painter.setTransform(toScreen);
        painter.translate(moment * spacing - x, terrain != nullptr ? -terrain->heightAt(x) : 0);
        painter.setOpacity(moment == 0 ? 1 : 0.18);
        paintBody(painter, recording.genome, pose);
    }
    return image;
}

} // namespace lifebench::creatures
