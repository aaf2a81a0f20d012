#pragma once

#include "ui/view/scene_painter.h"

#include <QWidget>

namespace lifebench {

/// Draws a stage with QPainter, where OpenGL is missing.
class RasterCanvas : public QWidget {
    Q_OBJECT
public:
    explicit RasterCanvas(const Stage& stage) : m_stage(stage) { setAttribute(Qt::WA_OpaquePaintEvent); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Stage& m_stage;
    ScenePainter m_scenePainter{Finish::Quick};
    QImage m_picture;
};

} // namespace lifebench
