#include "ui/widgets/tasks/task.h"

#include <QCoreApplication>
#include <QPointer>

#include <thread>

namespace lifebench {

/// Each has a thread of its own. Qt's painter waits for Qt's pool, and would freeze for as long as work filled that.
struct Task::Attempt {
    Job job;
    QString error;
    std::jthread thread;

    void join() {
        if (thread.joinable()) {
            thread.join();
        }
    }
};

QString errorOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

std::list<Task::Attempt>& Task::attempts() {
    static std::list<Attempt> all;
    return all;
}

void Task::enqueue(Order order) {
    if (isBusy()) {
        m_waiting = std::move(order);
        return;
    }
    const auto attempt = attempts().emplace(attempts().end());
    m_running = &*attempt;
    m_done = std::move(order.done);
    const auto handOver = [attempt, task = QPointer(this)] {
        attempt->join();
        const QString error = attempt->error;
        attempts().erase(attempt);
        if (task) {
            task->finish(error);
        }
    };
    attempt->thread = std::jthread([attempt, handOver, work = std::move(order.work)]() mutable {
        // What the work holds may be large, and is let go before the UI thread joins this one.
        attempt->error = errorOf([&] { std::exchange(work, {})(attempt->job); });
        QMetaObject::invokeMethod(QCoreApplication::instance(), handOver, Qt::QueuedConnection);
    });
}

void Task::finish(const QString& error) {
    m_running = nullptr;
    const std::function<void()> done = std::exchange(m_done, {});
    const OnError onError = m_onError; // The outcome may do away with this task.
    if (std::optional<Order> next = std::exchange(m_waiting, {})) {
        enqueue(std::move(*next));
    }
    Q_EMIT ended();
    if (done) {
        error.isEmpty() ? done() : onError(error);
    }
}

void Task::cancel() {
    m_waiting.reset();
    m_done = {};
    if (isBusy()) {
        m_running->job.cancel();
    }
}

Job* Task::job() const {
    return isBusy() ? &m_running->job : nullptr;
}

void Task::wait() const {
    if (isBusy()) {
        m_running->join();
    }
}

void Task::waitForAll() {
    std::ranges::for_each(attempts(), &Attempt::join);
}

} // namespace lifebench
