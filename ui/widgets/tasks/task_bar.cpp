#include "ui/widgets/tasks/task_bar.h"

#include "core/text/time_left.h"

namespace lifebench {

TaskBar::TaskBar() {
    setAccessibleName(tr("Progress"));
    setRange(0, 1000);
    hide();
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &TaskBar::refresh);
    connect(&m_task, &Task::ended, this, [this] {
        setVisible(isBusy());
        if (!isBusy()) {
            m_timer.stop();
        }
        Q_EMIT busyChanged();
    });
}

void TaskBar::start(std::function<bool(Job&)> work) {
    m_task.start(std::move(work), [this](bool isWhole) {
        if (isWhole) {
            Q_EMIT succeeded();
        }
    });
    m_sinceStart.start();
    m_timer.start();
    refresh();
    show();
    Q_EMIT busyChanged();
}

void TaskBar::cancel() {
    if (isBusy()) {
        m_task.job()->cancel();
    }
}

void TaskBar::refresh() {
    const double share = m_task.job()->share();
    setValue(static_cast<int>(share * maximum()));
    if (m_task.job()->isCancelled()) {
        setFormat(tr("Cancelling…"));
    } else if (share >= 1) {
        setFormat(tr("Finishing…"));
    } else {
        setFormat(share > 0 ? timeLeft(m_sinceStart.elapsed(), share) : tr("Starting…"));
    }
}

} // namespace lifebench
