#pragma once

#include "ui/view/trail_log.h"

#include <QOpenGLBuffer>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <memory>

namespace lifebench {

/// Draws what a ScenePainter draws, with OpenGL 3.3. It lives and dies with the context that is current.
class GlScenePainter : protected QOpenGLFunctions {
public:
    GlScenePainter();

    [[nodiscard]] bool isUsable() const { return m_marksProgram.isLinked() && m_screenProgram.isLinked(); }

    void paint(const Stage& stage, QSize pixels, double pixelRatio, GLuint target);

private:
    /// What the shaders draw of each mark. Without `before` it is a dot, and otherwise a stroke from there.
    struct Batch {
        std::span<const Mark> marks;
        std::span<const Mark> before{};
        const Lens* lensBefore = nullptr;
        std::size_t stride = 1; ///< In marks.
        QVector2D sizeRange{Lens::smallestMark, Lens::largestMark};
        float widthShare = 1;
        float tailOpacity = 1;
        float longest = std::numeric_limits<float>::max();
    };

    void lay(const TrailLayer& layer, const Stage& stage, const Sheet& sheet);
    void compose(const Stage& stage, const Sheet& sheet);
    void draw(const Batch& batch, const Stage& stage, const Sheet& sheet);
    /// Stretches an image smoothly over `place`, and repeats it beyond.
    void spread(const QImage& image, const QRectF& place, const Sheet& sheet);
    /// Repeats a buffer's picture over a target of this height.
    void show(const QOpenGLFramebufferObject& buffer, int height, double fade = 0);
    /// Covers the target with the bound texture, faded by a share.
    void cover(const QRectF& place, int height, double fade);

    QOpenGLShaderProgram m_marksProgram;
    QOpenGLShaderProgram m_screenProgram;
    QOpenGLVertexArrayObject m_marksArray;
    QOpenGLVertexArrayObject m_screenArray;
    QOpenGLBuffer m_marksBuffer;
    QOpenGLBuffer m_beforeBuffer;
    std::unique_ptr<QOpenGLFramebufferObject> m_trails;
    std::unique_ptr<QOpenGLFramebufferObject> m_unfaded; ///< The trails of the scene before.
    std::unique_ptr<QOpenGLFramebufferObject> m_sheet;
    TrailLog m_log;
};

} // namespace lifebench
