#include "core/run/job.h"

namespace lifebench {

void Job::cancel() {
    const std::scoped_lock lock(m_mutex);
    m_cancelled.request();
    m_halt.request();
    m_paused = false;
    m_resumed.notify_all();
}

void Job::setPaused(bool paused) {
    const std::scoped_lock lock(m_mutex);
    m_paused = paused && !isCancelled();
    if (paused) {
        m_halt.request();
    }
    m_resumed.notify_all();
}

bool Job::carryOut(const std::function<bool(const Interrupt&)>& work) {
    do {
        std::unique_lock lock(m_mutex);
        m_resumed.wait(lock, [this] { return !m_paused; });
        if (!isCancelled()) {
            m_halt.clear();
        }
        lock.unlock();
        if (work(m_halt)) {
            return true;
        }
    } while (m_halt.requested() && !isCancelled());
    return false;
}

} // namespace lifebench
