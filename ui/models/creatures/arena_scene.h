#pragma once

#include "core/models/creatures/trial.h"

#include <QRectF>

#include <memory>

class QPainter;

namespace lifebench::creatures {

struct Racer {
    std::shared_ptr<const Recording> recording;
    QString name;
};

/// Recorded trials at one moment, under a camera that follows the leader. It may be painted on any thread.
struct ArenaScene {
    std::vector<Racer> racers; ///< They must share an environment.
    Environment emptyEnvironment = Environment::Flat;
    QString emptyCaption;
    double seconds = 0;
    double zoom = 1;
    bool wholeCourse = false; ///< The camera stands still instead, with all that the racers ever reach in sight.

    /// The leader's name and distance, as written over the sky.
    [[nodiscard]] QString headline() const;

    /// The text is in the painter's font.
    void paint(QPainter& painter, QSizeF size) const;
};

} // namespace lifebench::creatures
