#pragma once

#include "core/models/creatures/trial/recording.h"

#include <QRectF>
#include <QTransform>

#include <memory>

class QPainter;

namespace lifebench::creatures {

struct Racer {
    std::shared_ptr<const Recording> recording;
    QString name;
};

/// The ground while it is being drawn, under a camera that stands still.
struct Survey {
    Terrain terrain;
    QPointF focus;
};

/// Recorded trials at one moment, under a camera that follows the leader. A pair get a half of the picture each, so
/// that neither is lost from sight, and more get a lane each. It may be painted on any thread.
struct ArenaScene {
    std::vector<Racer> racers; ///< They must share an environment and a ground.
    Conditions emptyPlace;
    std::optional<Survey> survey;
    QString emptyCaption;
    double seconds = 0;
    double zoom = 1;
    bool wholeCourse = false; ///< The camera stands still instead, with all that the racers ever reach in sight.
    bool transparent = false; ///< The sky is left out.

    /// The leader's name and distance, or those of both of a pair, as written over the sky.
    [[nodiscard]] QString headline() const;

    /// From metres to a picture of this size.
    [[nodiscard]] QTransform camera(QSizeF size) const;

    /// Where the middle of a racer lies in such a picture. `line` is the height of a line of text.
    [[nodiscard]] QPointF placeOf(std::size_t racer, QSizeF size, double line) const;
    /// The text is in the painter's font.
    void paint(QPainter& painter, QSizeF size) const;
};

} // namespace lifebench::creatures
