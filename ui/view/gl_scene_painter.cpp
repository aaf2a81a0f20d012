#include "ui/view/gl_scene_painter.h"

#include "ui/view/light.h"

#include <QOpenGLTexture>

#include <cmath>

namespace lifebench {

GlScenePainter::GlScenePainter() {
    initializeOpenGLFunctions();
    m_marksProgram.addShaderFromSourceFile(QOpenGLShader::Geometry, ":/shaders/marks.geom");
    for (const auto& [program, name] :
         {std::pair(&m_marksProgram, QString(":/shaders/marks")), {&m_screenProgram, ":/shaders/screen"}}) {
        program->addShaderFromSourceFile(QOpenGLShader::Vertex, name + ".vert");
        program->addShaderFromSourceFile(QOpenGLShader::Fragment, name + ".frag");
        program->link();
    }
    m_screenArray.create();
    m_marksArray.create();
    for (QOpenGLBuffer* buffer : {&m_marksBuffer, &m_beforeBuffer}) {
        buffer->create();
        buffer->setUsagePattern(QOpenGLBuffer::StreamDraw);
    }
}

void GlScenePainter::paint(const Stage& stage, QSize pixels, double pixelRatio, GLuint target) {
    const Sheet sheet(stage, pixels, pixelRatio);
    if (!m_sheet || m_sheet->size() != sheet.size) {
        m_sheet = std::make_unique<QOpenGLFramebufferObject>(sheet.size);
        m_trails.reset();
    }
    glViewport(0, 0, sheet.size.width(), sheet.size.height());
    glActiveTexture(GL_TEXTURE0);
    glEnable(GL_BLEND);
    if (stage.scene.look.hasTrails()) {
        m_log.catchUp(
            stage, !m_trails,
            [&] {
                m_trails = std::make_unique<QOpenGLFramebufferObject>(sheet.size, QOpenGLFramebufferObject::Depth);
                m_unfaded = std::make_unique<QOpenGLFramebufferObject>(sheet.size, QOpenGLFramebufferObject::Depth);
                m_trails->bind();
                glClearColor(0, 0, 0, 0);
                glClear(GL_COLOR_BUFFER_BIT);
            },
            [&](const TrailLayer& layer) { lay(layer, stage, sheet); });
    } else {
        m_trails.reset();
        m_unfaded.reset();
    }
    compose(stage, sheet);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glViewport(0, 0, pixels.width(), pixels.height());
    glBlendFunc(GL_ONE, GL_ZERO);
    show(*m_sheet, pixels.height());
}

void GlScenePainter::lay(const TrailLayer& layer, const Stage& stage, const Sheet& sheet) {
    m_trails.swap(m_unfaded);
    m_trails->bind();
    // The shaders give a pixel's opacity as its depth, by which it keeps the more opaque of two threads.
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    glBlendFunc(GL_ONE, GL_ZERO);
    show(*m_unfaded, sheet.size.height(), layer.scene.look.fade);
    if (!layer.scene.look.threads) {
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        std::vector<Mark> sorted;
        draw({stage.inPaintingOrder(layer.scene.living(), sorted)}, stage, sheet);
    } else if (!layer.before.empty()) {
        glDepthFunc(GL_GEQUAL);
        draw({.marks = layer.scene.living(),
              .before = layer.before,
              .lensBefore = &layer.lensBefore,
              .widthShare = TrailLayer::threadWidth,
              .tailOpacity = static_cast<float>(1 - layer.scene.look.fade),
              .longest = static_cast<float>(layer.longestThread(stage))},
             stage, sheet);
    }
    glDisable(GL_DEPTH_TEST);
}

void GlScenePainter::compose(const Stage& stage, const Sheet& sheet) {
    m_sheet->bind();
    const QColor ground(stage.scene.look.ground);
    glClearColor(ground.redF(), ground.greenF(), ground.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (!stage.scene.shading.isNull()) {
        const QRectF place = stage.rolledRect();
        spread(stage.scene.shading, {place.topLeft() * sheet.ratio, place.size() * sheet.ratio}, sheet);
    }
    if (const std::span lines(stage.scene.lines); !lines.empty()) {
        draw({.marks = lines, .before = lines.subspan(1), .lensBefore = &stage, .stride = 2, .sizeRange{1, 1}}, stage,
             sheet);
    }
    if (m_trails) {
        show(*m_trails, sheet.size.height());
    }
    std::vector<Mark> sorted;
    draw({stage.inPaintingOrder(stage.scene.aboveTrails(), sorted)}, stage, sheet);
    if (const Light light = lightOf(stage, sheet); !light.image.isNull()) {
        spread(light.image, light.place(), sheet);
    }
}

void GlScenePainter::spread(const QImage& image, const QRectF& place, const Sheet& sheet) {
    QOpenGLTexture texture(QOpenGLTexture::Target2D);
    texture.setFormat(QOpenGLTexture::RGBA8_UNorm);
    texture.setSize(image.width(), image.height());
    texture.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
    texture.allocateStorage();
    texture.setData(QOpenGLTexture::BGRA, QOpenGLTexture::UInt32_RGBA8_Rev, image.constBits());
    texture.bind();
    cover(place, sheet.size.height(), 0);
}

void GlScenePainter::show(const QOpenGLFramebufferObject& buffer, int height, double fade) {
    glBindTexture(GL_TEXTURE_2D, buffer.texture());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    cover(QRectF(0, buffer.height(), buffer.width(), -buffer.height()), height, fade); // Its first row is its lowest.
}

void GlScenePainter::cover(const QRectF& place, int height, double fade) {
    const QOpenGLVertexArrayObject::Binder bound(&m_screenArray);
    m_screenProgram.bind();
    m_screenProgram.setUniformValue("kept", static_cast<float>(std::floor((1 - fade) * 256) / 256));
    m_screenProgram.setUniformValue("height", static_cast<float>(height));
    m_screenProgram.setUniformValue("place", static_cast<float>(place.x()), static_cast<float>(place.y()),
                                    static_cast<float>(place.width()), static_cast<float>(place.height()));
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void GlScenePainter::draw(const Batch& batch, const Stage& stage, const Sheet& sheet) {
    const QOpenGLVertexArrayObject::Binder bound(&m_marksArray);
    QOpenGLShaderProgram& program = m_marksProgram;
    program.bind();
    const auto stride = static_cast<int>(batch.stride * sizeof(Mark));
    m_marksBuffer.bind();
    m_marksBuffer.allocate(batch.marks.data(), static_cast<int>(batch.marks.size_bytes()));
    program.setAttributeBuffer(0, GL_FLOAT, offsetof(Mark, x), 4, stride);
    program.setAttributeBuffer(1, GL_UNSIGNED_BYTE, offsetof(Mark, color), 4, stride);
    const bool strokes = !batch.before.empty();
    if (strokes) {
        m_beforeBuffer.bind();
        m_beforeBuffer.allocate(batch.before.data(), static_cast<int>(batch.before.size_bytes()));
    }
    program.setAttributeBuffer(2, GL_FLOAT, offsetof(Mark, x), 3, stride);
    for (const int attribute : {0, 1, 2}) {
        program.enableAttributeArray(attribute);
    }

    const Lens& before = strokes ? *batch.lensBefore : stage;
    const QVector2D rollBefore(before.roll);
    program.setUniformValue("toWidget", stage.toWidget);
    program.setUniformValue("toWidgetBefore", before.toWidget);
    program.setUniformValue("rolls", QVector4D(QVector2D(stage.roll), rollBefore.x(), rollBefore.y()));
    program.setUniformValue("torus", stage.torus);
    program.setUniformValue("scale", static_cast<float>(stage.scale));
    program.setUniformValue("sizeRange", batch.sizeRange);
    program.setUniformValue("strokes", strokes ? 1 : 0);
    program.setUniformValue("sheet", QSizeF(sheet.size));
    program.setUniformValue("pixelRatio", static_cast<float>(sheet.ratio));
    program.setUniformValue("widthShare", batch.widthShare);
    program.setUniformValue("longest", batch.longest);
    program.setUniformValue("squares", stage.scene.squares && !strokes ? 1 : 0);
    program.setUniformValue("tailOpacity", batch.tailOpacity);
    for (const QPointF& copy : sheet.copies) {
        program.setUniformValue("copy", copy);
        glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(batch.marks.size() / batch.stride));
    }
}

} // namespace lifebench
