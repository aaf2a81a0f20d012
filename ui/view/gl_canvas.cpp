#include "ui/view/gl_canvas.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLBuffer>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QPainter>
#include <QVector2D>

namespace lifebench {
namespace {

QSurfaceFormat wantedFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

bool link(QOpenGLShaderProgram& program, const QString& name) {
    return program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/" + name + ".vert") &&
           program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/" + name + ".frag") && program.link();
}

} // namespace

bool openGlIsUsable() {
    // A trial context can succeed on these platforms, although no widget can use it.
    const bool headless =
        QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(QGuiApplication::platformName());
    const QString wish = qEnvironmentVariable("LIFEBENCH_OPENGL").toLower();
    if (headless || wish == u"off") {
        return false;
    }
    QOpenGLContext context;
    context.setFormat(wantedFormat());
    QOffscreenSurface surface;
    surface.setFormat(wantedFormat());
    surface.create();
    if (!context.create() || context.isOpenGLES() || context.format().version() < wantedFormat().version() ||
        !context.makeCurrent(&surface)) {
        return false;
    }
    const QByteArray renderer(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    const bool emulated = renderer.contains("llvmpipe") || renderer.contains("softpipe");
    QOpenGLShaderProgram trial;
    return (!emulated || wish == u"on") && link(trial, "marks");
}

/// Everything that lives and dies with one OpenGL context.
class GlCanvas::Renderer : protected QOpenGLFunctions {
public:
    Renderer() {
        initializeOpenGLFunctions();
        link(m_marksProgram, "marks");
        link(m_screenProgram, "screen");
        m_screenArray.create();
        m_marksArray.create();
        m_marksBuffer.create();
        m_marksBuffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
        const QOpenGLVertexArrayObject::Binder bound(&m_marksArray);
        m_marksBuffer.bind();
        m_marksProgram.enableAttributeArray(0);
        m_marksProgram.setAttributeBuffer(0, GL_FLOAT, offsetof(Mark, x), 4, sizeof(Mark));
        m_marksProgram.enableAttributeArray(1);
        m_marksProgram.setAttributeBuffer(1, GL_UNSIGNED_BYTE, offsetof(Mark, color), 4, sizeof(Mark));
    }

    void draw(const Stage& stage, QSize size, double pixelRatio, GLuint target) {
        const QSize pixels = size * pixelRatio;
        bool wiped = std::exchange(m_trailSerial, stage.trailSerial) != stage.trailSerial;
        if (!m_trails || m_trails->size() != pixels) {
            m_trails = std::make_unique<QOpenGLFramebufferObject>(pixels);
            wiped = true;
        }
        glViewport(0, 0, pixels.width(), pixels.height());
        glEnable(GL_BLEND);
        if (std::exchange(m_sceneSerial, stage.sceneSerial) != stage.sceneSerial || wiped) {
            m_trails->bind();
            fadeTrails(wiped ? 1 : stage.scene.fade);
            drawMarks(stage, size, pixelRatio);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        const QColor ground(Stage::ground);
        glClearColor(ground.redF(), ground.greenF(), ground.blueF(), 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, m_trails->texture());
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        coverScreen(true);
    }

private:
    void coverScreen(bool withTrails) {
        const QOpenGLVertexArrayObject::Binder bound(&m_screenArray);
        m_screenProgram.bind();
        m_screenProgram.setUniformValue("withTrails", withTrails ? 1 : 0);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    /// Scales what is there, and takes away one more level so that rounding leaves no ghost.
    void fadeTrails(double share) {
        if (share >= 1) {
            glClearColor(0, 0, 0, 0);
            glClear(GL_COLOR_BUFFER_BIT);
            return;
        }
        glBindTexture(GL_TEXTURE_2D, 0);
        glBlendColor(0, 0, 0, static_cast<float>(1 - share));
        glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
        glBlendFunc(GL_ONE, GL_CONSTANT_ALPHA);
        coverScreen(false);
        glBlendEquation(GL_FUNC_ADD);
    }

    void drawMarks(const Stage& stage, QSize size, double pixelRatio) {
        const QOpenGLVertexArrayObject::Binder bound(&m_marksArray);
        m_marksBuffer.bind();

        m_marksProgram.bind();
        m_marksProgram.setUniformValue("viewSize", QSizeF(size));
        m_marksProgram.setUniformValue("toWidget", stage.toWidget);
        const QSizeF period = stage.scene.wraps ? stage.scene.world : QSizeF(0, 0);
        m_marksProgram.setUniformValue("torus", QVector4D(QVector2D(stage.roll), static_cast<float>(period.width()),
                                                          static_cast<float>(period.height())));
        m_marksProgram.setUniformValue("scale", static_cast<float>(stage.scale));
        m_marksProgram.setUniformValue("pixelRatio", static_cast<float>(pixelRatio));
        m_marksProgram.setUniformValue("sizeRange", Stage::smallestMark, Stage::largestMark);
        m_marksProgram.setUniformValue("squares", stage.scene.squares ? 1 : 0);
        glEnable(GL_PROGRAM_POINT_SIZE);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        for (const bool lines : {true, false}) {
            const std::vector<Mark>& marks = lines ? stage.scene.lines : stage.scene.marks;
            m_marksBuffer.allocate(marks.data(), static_cast<int>(marks.size() * sizeof(Mark)));
            m_marksProgram.setUniformValue("lines", lines ? 1 : 0);
            glDrawArrays(lines ? GL_LINES : GL_POINTS, 0, static_cast<GLsizei>(marks.size()));
        }
    }

    QOpenGLShaderProgram m_marksProgram;
    QOpenGLShaderProgram m_screenProgram;
    QOpenGLVertexArrayObject m_marksArray;
    QOpenGLVertexArrayObject m_screenArray;
    QOpenGLBuffer m_marksBuffer;
    std::unique_ptr<QOpenGLFramebufferObject> m_trails;
    std::uint64_t m_sceneSerial = 0;
    std::uint64_t m_trailSerial = 0;
};

GlCanvas::GlCanvas(const Stage& stage) : m_stage(stage) {
    setFormat(wantedFormat());
}

GlCanvas::~GlCanvas() {
    release();
}

void GlCanvas::release() {
    if (m_renderer) {
        context()->disconnect(this);
        makeCurrent();
        m_renderer.reset();
        doneCurrent();
    }
}

void GlCanvas::initializeGL() {
    m_renderer = std::make_unique<Renderer>();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlCanvas::release);
}

void GlCanvas::paintGL() {
    QPainter painter(this);
    painter.beginNativePainting();
    m_renderer->draw(m_stage, size(), devicePixelRatio(), defaultFramebufferObject());
    painter.endNativePainting();
    paintOverlay(painter, m_stage, rect());
}

} // namespace lifebench
