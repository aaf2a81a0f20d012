#include "ui/view/world_view.h"

#include "ui/view/gl_canvas.h"
#include "ui/view/raster_canvas.h"

#include <QApplication>
#include <QWheelEvent>

#include <cmath>

namespace lifebench {
namespace {

constexpr double zoomPerNotch = 1.25;

QWidget* createCanvas(const Stage& stage) {
    if (openGlIsUsable()) {
        return new GlCanvas(stage);
    }
    return new RasterCanvas(stage);
}

} // namespace

WorldView::WorldView() : m_canvas(createCanvas(m_stage)) {
    m_canvas->setParent(this);
    m_canvas->setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleName(tr("World"));
    setAccessibleDescription(tr(
        "The wheel or + and - zoom, a drag or the arrows pan, F fits the world, and a click follows an individual."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 120);
}

WorldView::~WorldView() {
    delete m_canvas; // Before the stage that it refers to.
}

void WorldView::setScene(Scene scene) {
    m_stage.trailSerial += scene.world != m_stage.scene.world ? 1U : 0U;
    m_stage.scene = std::move(scene);
    ++m_stage.sceneSerial;
    restage();
}

void WorldView::wipeTrails() {
    ++m_stage.trailSerial;
    restage();
}

void WorldView::setCamera(const Camera& camera) {
    m_camera = camera;
    m_followed.reset();
    wipeTrails();
}

void WorldView::stopFollowing() {
    m_followed.reset();
    restage();
}

void WorldView::restage() {
    const Scene& scene = m_stage.scene;
    const Mark* mark = m_followed && *m_followed < scene.marks.size() ? &scene.marks[*m_followed] : nullptr;
    if (mark != nullptr) {
        m_camera.lookAt({mark->x, mark->y}, scene.world, size());
    }
    m_stage.worldRect = m_camera.worldRect(scene.world, size());
    m_stage.highlight.reset();
    if (mark != nullptr) {
        m_stage.highlight = m_stage.worldRect.topLeft() + QPointF(mark->x, mark->y) * m_stage.scale();
    }
    m_canvas->update();
}

std::optional<std::size_t> WorldView::markAt(QPointF position) const {
    const QPointF wanted = (position - m_stage.worldRect.topLeft()) / m_stage.scale();
    constexpr double reachPixels = 8;
    std::optional<std::size_t> nearest;
    double least = reachPixels / m_stage.scale();
    for (std::size_t index = 0; const Mark& mark : m_stage.scene.marks) {
        const double gap = std::hypot(mark.x - wanted.x(), mark.y - wanted.y()) - mark.size / 2;
        if (gap < least) {
            least = gap;
            nearest = index;
        }
        ++index;
    }
    return nearest;
}

void WorldView::zoom(double factor, QPointF position) {
    m_camera.zoomAt(factor, position - QRectF(rect()).center(), m_stage.worldRect.size());
    wipeTrails();
}

void WorldView::pan(QPointF offset) {
    m_followed.reset();
    m_camera.pan(offset, m_stage.worldRect.size());
    wipeTrails();
}

void WorldView::resizeEvent(QResizeEvent* /*event*/) {
    m_canvas->setGeometry(rect());
    wipeTrails();
}

void WorldView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(zoomPerNotch, event->angleDelta().y() / 120.0), event->position());
}

void WorldView::mousePressEvent(QMouseEvent* event) {
    m_lastMouse = event->position();
    m_dragging = false;
}

void WorldView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF offset = event->position() - m_lastMouse;
    if (m_dragging || offset.manhattanLength() >= QApplication::startDragDistance() / 2.0) {
        m_dragging = true;
        m_lastMouse = event->position();
        setCursor(Qt::ClosedHandCursor);
        pan(offset);
    }
}

void WorldView::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    if (!m_dragging && event->button() == Qt::LeftButton) {
        m_followed = markAt(event->position());
        wipeTrails();
    }
}

void WorldView::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 40;
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        pan({key == Qt::Key_Left ? stride : -stride, 0});
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        pan({0, key == Qt::Key_Up ? stride : -stride});
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1 / zoomPerNotch : zoomPerNotch, QRectF(rect()).center());
    } else if (key == Qt::Key_Escape) {
        stopFollowing();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace lifebench
