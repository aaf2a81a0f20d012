#pragma once

#include "core/support/interrupt.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QProgressBar>
#include <QTimer>

#include <functional>
#include <memory>

namespace lifebench {

/// What long work shares with whoever waits for it.
struct TaskState {
    Interrupt interrupt;
    std::atomic<double> share{0}; ///< How much is done, from 0 to 1.
};

/// Runs one piece of work at a time on another thread, and is shown meanwhile, with the time left.
class TaskBar : public QProgressBar {
    Q_OBJECT
public:
    TaskBar();

    /// Interrupts the work, without waiting for it.
    ~TaskBar() override;

    /// `work` returns false if it gave up because it was interrupted. It may outlive this widget.
    void start(std::function<bool(TaskState&)> work);
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_state != nullptr; }

Q_SIGNALS:
    void succeeded();
    void failed(const QString& message);
    void busyChanged();

private:
    struct Outcome {
        bool whole = false;
        QString error{};
    };

    void refresh();
    void finish();

    std::shared_ptr<TaskState> m_state;
    QFutureWatcher<Outcome> m_watcher;
    QTimer m_timer;
    QElapsedTimer m_sinceStart;
};

} // namespace lifebench
