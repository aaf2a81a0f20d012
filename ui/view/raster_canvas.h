#pragma once

#include "ui/view/camera.h"

#include <QImage>
#include <QWidget>

namespace lifebench {

/// A still picture. It may be made on any thread.
QImage pictureOf(Scene scene, const Camera& camera, QSize size);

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
