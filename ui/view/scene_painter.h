#pragma once

#include "ui/view/camera.h"
#include "ui/view/trail_log.h"

#include <QImage>

namespace lifebench {

/// Quick keeps lines one pixel wide, and in a crowd leaves them rough. Fine is for pictures that are kept.
enum class Finish : std::uint8_t { Quick, Fine };

/// Draws a stage without a graphics card, on any thread, and keeps its trails from one scene to the next.
class ScenePainter {
public:
    explicit ScenePainter(Finish finish) : m_finish(finish) {}

    /// Brings the trails up to the stage's scene, for a picture of this many pixels.
    void follow(const Stage& stage, QSize size, double pixelRatio);

    /// Does the same, and fills an image of 32-bit pixels. Only one with an alpha channel can be without a ground.
    void paint(const Stage& stage, QImage& picture);

private:
    void lay(const TrailLayer& layer, const Stage& stage, const Sheet& sheet);
    void compose(QImage& image, const Stage& stage, const Sheet& sheet) const;

    Finish m_finish;
    TrailLog m_log;
    QImage m_trails;
};

/// A small still picture, without bars.
QImage pictureOf(Scene scene, const Camera& camera, QSize size);

} // namespace lifebench
