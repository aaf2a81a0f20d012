#include "ui/widgets/tasks/throttle.h"

#include <QEvent>
#include <QWidget>

namespace lifebench {

namespace {

QList<Throttle*>& allThrottles() {
    static QList<Throttle*> all;
    return all;
}

} // namespace

Throttle::Throttle(int milliseconds, std::function<void()> action, QWidget* viewer)
    : m_action(std::move(action)), m_viewer(viewer) {
    allThrottles() << this;
    m_timer.setSingleShot(true);
    m_timer.setInterval(milliseconds);
    connect(&m_timer, &QTimer::timeout, this, m_action);
    if (viewer != nullptr) {
        viewer->installEventFilter(this);
    }
}

Throttle::~Throttle() {
    allThrottles().removeOne(this);
}

void Throttle::hurryAll(int milliseconds) {
    for (Throttle* throttle : QList(allThrottles())) {
        if (allThrottles().contains(throttle) && throttle->m_timer.isActive() &&
            throttle->m_timer.interval() <= milliseconds) {
            throttle->m_timer.stop();
            throttle->m_action();
        }
    }
}

void Throttle::request() {
    if (!m_timer.isActive()) {
        m_awaitsViewer = m_viewer != nullptr && !isOnScreen(*m_viewer);
        if (!m_awaitsViewer) {
            m_timer.start();
        }
    }
}

bool Throttle::eventFilter(QObject* /*target*/, QEvent* event) {
    // A dock whose tab comes to the front gets no show event, but it is painted.
    if (m_awaitsViewer && (event->type() == QEvent::Paint || event->type() == QEvent::Show)) {
        m_awaitsViewer = false;
        m_timer.start();
    }
    return false;
}

bool isOnScreen(const QWidget& widget) {
    return widget.isVisible() && !widget.window()->isMinimized() && !widget.visibleRegion().isEmpty();
}

} // namespace lifebench
