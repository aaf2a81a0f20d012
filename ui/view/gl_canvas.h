#pragma once

#include "ui/view/scene.h"

#include <QOpenGLWidget>

#include <memory>

namespace lifebench {

enum class OpenGl : std::uint8_t { Missing, Emulated, Accelerated };

/// Showing a GlCanvas where OpenGL is missing crashes. LIFEBENCH_OPENGL=off says that it is.
OpenGl availableOpenGl();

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
    class Renderer;

    void release();

    const Stage& m_stage;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace lifebench
