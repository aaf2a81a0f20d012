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

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

WorldView::WorldView() : m_canvas(createCanvas(m_stage)) {
    m_canvas->setParent(this);
    m_canvas->setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleName(tr("World"));
    setAccessibleDescription(tr(
        "The wheel or + and - zoom, a drag or the arrows pan or turn it, F fits it, and a click picks an individual."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 120);
}

WorldView::~WorldView() {
    delete m_canvas; // Before the stage that it refers to.
}

void WorldView::setScene(Scene scene, const Frame* frame) {
    if (m_spotter && frame != nullptr) {
        m_group = m_spotter(*frame);
    }
    const Scene& last = m_stage.scene;
    m_stage.trailSerial +=
        scene.world != last.world || scene.depth != last.depth || scene.look.fit != last.look.fit ? 1U : 0U;
    // A paused world is sent again after each edit or save, and its trails must not fade for that.
    const std::optional<Step> step = frame != nullptr ? std::optional(frame->step) : std::nullopt;
    if (std::exchange(m_step, step) != step || !step || scene.marks != last.marks) {
        m_stage.past.clear();
        ++m_stage.sceneSerial;
    }
    m_stage.scene = std::move(scene);
    restage();
    if (m_stroking && (m_spotter || m_following)) { // The world moves under a hand that is still.
        Q_EMIT strokeMoved(m_stage.rayAt(*m_brushPosition), false);
    }
}

void WorldView::wipeTrails() {
    setTrails({});
    if (m_stage.scene.look.hasTrails()) {
        Q_EMIT trailsLost();
    }
}

void WorldView::setTrails(std::vector<Scene> past) {
    m_stage.past = std::move(past);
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
    m_spotter = nullptr;
    // Where following is all that a click does, no ring is left behind.
    m_selected = following || !m_followsClicks ? m_selected : std::nullopt;
    wipeTrails();
    Q_EMIT selectionChanged();
}

void WorldView::followGroup(Spotter spotter, const Frame& frame) {
    select(std::nullopt);
    m_spotter = std::move(spotter);
    m_group = m_spotter(frame);
    wipeTrails();
    Q_EMIT selectionChanged();
}

void WorldView::setBrush(std::optional<double> radius) {
    if (!radius) {
        endStroke();
    }
    m_brushRadius = radius;
    setCursor(radius ? Qt::CrossCursor : Qt::ArrowCursor);
    restage();
}

void WorldView::restage() {
    constexpr double smallestRing = 12;
    const Scene& scene = m_stage.scene;
    const Mark* individual = m_selected && *m_selected < scene.individuals ? &scene.marks[*m_selected] : nullptr;
    const Mark* mark = m_spotter ? &m_group : individual;
    if (mark != nullptr && (m_following || m_spotter)) {
        m_camera.lookAt(*mark, scene, size());
    }
    m_camera.aim(m_stage, size());
    m_stage.highlight.reset();
    if (mark != nullptr) {
        m_stage.highlight =
            Stage::Ring{m_stage.project(*mark).at,
                        m_spotter ? std::max(smallestRing, mark->size / 2 * m_stage.scale) : smallestRing};
    }
    m_stage.brush.reset();
    if (m_brushRadius && m_brushPosition) {
        m_stage.brush = Stage::Ring{*m_brushPosition, *m_brushRadius * m_stage.scale};
    }
    m_canvas->update();
}

void WorldView::moveBrush(std::optional<QPointF> position) {
    m_brushPosition = position;
    if (m_brushRadius) {
        restage();
    }
}

void WorldView::beginStroke(QPointF position) {
    moveBrush(position);
    m_stroking = true;
    Q_EMIT strokeMoved(m_stage.rayAt(position), true);
}

void WorldView::endStroke() {
    if (std::exchange(m_stroking, false)) {
        Q_EMIT strokeEnded();
    }
}

std::optional<std::size_t> WorldView::markAt(QPointF position) const {
    const QPointF inTile = m_stage.inMiddleTile(position);
    std::optional<std::size_t> nearest;
    double least = m_followsClicks ? 8 : 30; // A few fast individuals need more reach than a crowd.
    for (std::size_t index = 0; index < m_stage.scene.individuals; ++index) {
        const Lens::Projected shown = m_stage.project(m_stage.scene.marks[index]);
        const double gap = QLineF(shown.at, inTile).length() - shown.size / 2;
        if (gap < least && qAlpha(shown.color) > 0) {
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
    if (m_stage.scene.depth > 0) { // Turning a box keeps its centre, and so what it follows.
        wipeTrails();
    } else {
        setFollowing(false);
    }
}

void WorldView::resizeEvent(QResizeEvent* /*event*/) {
    m_canvas->setGeometry(rect());
    wipeTrails();
}

void WorldView::wheelEvent(QWheelEvent* event) {
    if (m_brushRadius && event->modifiers().testFlag(Qt::ShiftModifier)) {
        // Some systems turn the wheel sideways while Shift is down.
        Q_EMIT brushResized(std::pow(zoomPerNotch, (event->angleDelta().x() + event->angleDelta().y()) / 120.0));
    } else {
        zoom(std::pow(zoomPerNotch, event->angleDelta().y() / 120.0), event->position());
    }
}

void WorldView::mousePressEvent(QMouseEvent* event) {
    m_lastMouse = event->position();
    m_dragging = false;
    if (m_brushRadius && event->button() == Qt::LeftButton) {
        beginStroke(event->position());
    }
}

void WorldView::mouseMoveEvent(QMouseEvent* event) {
    moveBrush(event->position());
    const QPointF offset = event->position() - m_lastMouse;
    if (m_stroking) {
        Q_EMIT strokeMoved(m_stage.rayAt(event->position()), false);
    } else if (event->buttons() != Qt::NoButton &&
               (m_dragging || offset.manhattanLength() >= QApplication::startDragDistance() / 2.0)) {
        m_dragging = true;
        m_lastMouse = event->position();
        setCursor(Qt::ClosedHandCursor);
        pan(offset);
    }
}

void WorldView::mouseReleaseEvent(QMouseEvent* event) {
    setCursor(m_brushRadius ? Qt::CrossCursor : Qt::ArrowCursor);
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (m_brushRadius) {
        endStroke();
    } else if (!m_dragging) {
        m_following = m_following || m_followsClicks;
        select(markAt(event->position()));
    }
}

void WorldView::leaveEvent(QEvent* /*event*/) {
    if (!m_stroking) {
        moveBrush(std::nullopt);
    }
}

void WorldView::focusOutEvent(QFocusEvent* /*event*/) {
    endStroke(); // The release would go elsewhere.
}

void WorldView::keyReleaseEvent(QKeyEvent* event) {
    if (isEnter(*event) && !event->isAutoRepeat()) {
        endStroke();
    }
    QWidget::keyReleaseEvent(event);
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
    } else if (isEnter(*event) && m_brushRadius && hasFocus()) { // Not the Enter of a field that lies on top.
        if (!event->isAutoRepeat()) {
            beginStroke(m_brushPosition.value_or(QRectF(rect()).center()));
        }
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace lifebench
