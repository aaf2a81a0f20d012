#pragma once

#include "ui/view/camera.h"

#include <QImage>
#include <QWidget>

namespace lifebench {

/// A still picture. It may be made on any thread.
QImage pictureOf(Scene scene, const Camera& camera, QSize size);

/// Fine smooths any number of marks, and lets lines grow with the image's pixel ratio.
enum class Finish : std::uint8_t { Quick, Fine };

/// Fades a transparent image by the scene's share, and draws the stage over it.
void addToTrails(QImage& trails, const Stage& stage, Finish finish);

/// Shows such an image on the ground and under the overlay.
void paintTrails(QPainter& painter, const QImage& trails, const Stage& stage);

/// Draws a stage with QPainter, where OpenGL is missing.
class RasterCanvas : public QWidget {
    Q_OBJECT
public:
    explicit RasterCanvas(const Stage& stage) : m_stage(stage) { setAttribute(Qt::WA_OpaquePaintEvent); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Stage& m_stage;
    QImage m_trails;
    std::uint64_t m_sceneSerial = 0;
    std::uint64_t m_trailSerial = 0;
};

} // namespace lifebench
