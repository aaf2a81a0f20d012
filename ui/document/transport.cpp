#include "ui/document/transport.h"

#include "ui/document/model_ui.h"
#include "ui/document/session.h"

namespace lifebench {

void Transport::setRunning(bool running) {
    m_running = running;
    m_stepping = false;
    m_worker.setRunning(m_running && !m_suspended);
    Q_EMIT changed();
}

void Transport::setSuspended(bool suspended) {
    m_suspended = suspended;
    m_worker.setRunning(m_running && !m_suspended);
    if (std::exchange(m_stepping, false)) {
        Q_EMIT changed();
    }
}

void Transport::setPace(double pace) {
    m_pace = pace;
    m_worker.setPace(pace);
    Q_EMIT changed();
}

void Transport::step(Step count, double pace) {
    if (m_running) {
        setRunning(false);
    }
    m_worker.addSteps(count, pace);
    m_stepping = true;
    Q_EMIT changed();
}

void Transport::stepGenerations(int count) {
    if (m_session.ui().stepsFor == nullptr) {
        step(count);
        return;
    }
    setRunning(false);
    const auto steps = std::make_shared<Step>(0);
    m_session.withRun(
        [steps, count, stepsFor = m_session.ui().stepsFor](const Run& run) { *steps = stepsFor(count, run); },
        [this, steps](const QString& /*error*/) { step(*steps); });
}

void Transport::follow(const Worker::News& news) {
    if (!news.error.isEmpty()) {
        setRunning(false);
    } else if (m_stepping && !news.owesSteps) {
        m_stepping = false;
        Q_EMIT changed();
    }
}

} // namespace lifebench
