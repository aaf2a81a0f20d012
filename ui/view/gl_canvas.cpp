#include "ui/view/gl_canvas.h"

#include "ui/view/gl_scene_painter.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QPainter>

namespace lifebench {
namespace {

QSurfaceFormat wantedFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

} // namespace

bool openGlIsUsable() {
    // A trial context can succeed on these platforms, although no widget can use it.
    const bool headless =
        QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(QGuiApplication::platformName());
    const QString steering = qEnvironmentVariable("LIFEBENCH_OPENGL").toLower();
    if (headless || steering == u"off") {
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
    return (!emulated || steering == u"on") && GlScenePainter().isUsable();
}

GlCanvas::GlCanvas(const Stage& stage) : m_stage(stage) {
    setFormat(wantedFormat());
}

GlCanvas::~GlCanvas() {
    release();
}

void GlCanvas::release() {
    if (m_scenePainter) {
        context()->disconnect(this);
        makeCurrent();
        m_scenePainter.reset();
        doneCurrent();
    }
}

void GlCanvas::initializeGL() {
    m_scenePainter = std::make_unique<GlScenePainter>();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlCanvas::release);
}

void GlCanvas::paintGL() {
    QPainter painter(this);
    painter.beginNativePainting();
    m_scenePainter->paint(m_stage, size() * devicePixelRatio(), devicePixelRatio(), defaultFramebufferObject());
    painter.endNativePainting();
    paintOverlay(painter, m_stage, rect());
}

} // namespace lifebench
