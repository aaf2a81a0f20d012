#include "ui/widgets/task_bar.h"

#include "core/text/time_left.h"
#include "ui/widgets/background_pool.h"

namespace lifebench {

TaskBar::TaskBar() {
    setAccessibleName(tr("Progress"));
    setRange(0, 1000);
    hide();
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &TaskBar::refresh);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &TaskBar::finish);
}

TaskBar::~TaskBar() {
    cancel();
}

void TaskBar::start(std::function<bool(TaskState&)> work) {
    m_state = std::make_shared<TaskState>();
    m_watcher.setFuture(inBackground([state = m_state, work = std::move(work)] {
        try {
            return Outcome{.whole = work(*state)};
        } catch (const std::exception& error) {
            return Outcome{.error = QString::fromUtf8(error.what())};
        }
    }));
    m_sinceStart.start();
    m_timer.start();
    refresh();
    show();
    Q_EMIT busyChanged();
}

void TaskBar::cancel() {
    if (m_state) {
        m_state->interrupt.request();
    }
}

void TaskBar::refresh() {
    const double share = m_state->share;
    setValue(static_cast<int>(share * maximum()));
    if (m_state->interrupt.requested()) {
        setFormat(tr("Cancelling…"));
    } else if (share >= 1) {
        setFormat(tr("Finishing…"));
    } else {
        setFormat(share > 0 ? timeLeft(m_sinceStart.elapsed(), share) : tr("Starting…"));
    }
}

void TaskBar::finish() {
    m_timer.stop();
    m_state.reset();
    hide();
    Q_EMIT busyChanged();
    const Outcome outcome = m_watcher.result();
    if (!outcome.error.isEmpty()) {
        Q_EMIT failed(outcome.error);
    } else if (outcome.whole) {
        Q_EMIT succeeded();
    }
}

} // namespace lifebench
