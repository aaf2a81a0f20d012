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
        "The wheel or + and - zoom, a drag or the arrows pan or turn it, F fits it, and a click picks an individual."));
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
    setFollowing(false);
}

void WorldView::select(std::optional<std::size_t> individual) {
    m_selected = individual;
    setFollowing(m_following && individual);
}

void WorldView::setFollowing(bool following) {
    m_following = following;
    // Where following is all that a click does, no ring is left behind.
    m_selected = following || !m_followsClicks ? m_selected : std::nullopt;
    wipeTrails();
    Q_EMIT selectionChanged();
}

void WorldView::restage() {
    const Scene& scene = m_stage.scene;
    const Mark* mark = m_selected && *m_selected < scene.individuals ? &scene.marks[*m_selected] : nullptr;
    if (mark != nullptr && m_following) {
        m_camera.lookAt(*mark, scene, size());
    }
    m_camera.aim(m_stage, size());
    m_stage.highlight = mark != nullptr ? std::optional(m_stage.project(*mark).at) : std::nullopt;
    m_canvas->update();
}

std::optional<std::size_t> WorldView::markAt(QPointF position) const {
    std::optional<std::size_t> nearest;
    double least = m_followsClicks ? 8 : 30; // A few fast individuals need more reach than a crowd.
    for (std::size_t index = 0; index < m_stage.scene.individuals; ++index) {
        const Stage::Projected shown = m_stage.project(m_stage.scene.marks[index]);
        const double gap = QLineF(shown.at, position).length() - shown.size / 2;
        if (gap < least) {
            least = gap;
            nearest = index;
        }
    }
    return nearest;
}

void WorldView::zoom(double factor, QPointF position) {
    m_camera.zoomAt(factor, position, m_stage.scene, size());
    wipeTrails();
}

void WorldView::pan(QPointF offset) {
    m_camera.drag(offset, m_stage.scene, size());
    setFollowing(m_following && m_stage.scene.depth > 0); // Turning a box keeps its centre.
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
        m_following = m_following || m_followsClicks;
        select(markAt(event->position()));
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
        select(std::nullopt);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace lifebench
