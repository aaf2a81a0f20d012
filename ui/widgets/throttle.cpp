#include "ui/widgets/throttle.h"

#include <QEvent>
#include <QWidget>

namespace lifebench {

Throttle::Throttle(int milliseconds, std::function<void()> action, QWidget* viewer) : m_viewer(viewer) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(milliseconds);
    connect(&m_timer, &QTimer::timeout, this, std::move(action));
    if (viewer != nullptr) {
        viewer->installEventFilter(this);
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
