#pragma once

#include "ui/widgets/tasks/task.h"

#include <QElapsedTimer>
#include <QProgressBar>
#include <QTimer>

namespace lifebench {

/// Runs one piece of work at a time on another thread, and is shown meanwhile, with the time left.
class TaskBar : public QProgressBar {
    Q_OBJECT
public:
    TaskBar();

    /// `work` returns false if it gave up because it was interrupted. It may outlive this widget.
    void start(std::function<bool(Job&)> work);
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_task.isBusy(); }

Q_SIGNALS:
    void succeeded();
    void failed(const QString& message);
    void busyChanged();

private:
    void refresh();

    Task m_task{[this](const QString& message) { Q_EMIT failed(message); }};
    QTimer m_timer;
    QElapsedTimer m_sinceStart;
};

} // namespace lifebench
