#pragma once

#include "ui/view/scene.h"

#include <QOpenGLWidget>

#include <memory>

namespace lifebench {

class GlScenePainter;

/// Whether a GlCanvas should be shown: doing so without usable OpenGL crashes, and emulated OpenGL is slower than
/// QPainter. LIFEBENCH_OPENGL=off says no, and =on accepts an emulation.
bool openGlIsUsable();

/// Draws a stage with OpenGL 3.3.
class GlCanvas : public QOpenGLWidget {
    Q_OBJECT
public:
    explicit GlCanvas(const Stage& stage);
    ~GlCanvas() override;

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void release();

    const Stage& m_stage;
    std::unique_ptr<GlScenePainter> m_scenePainter;
};

} // namespace lifebench
