#pragma once

#include "core/run/job.h"

#include <QObject>

#include <list>
#include <memory>
#include <optional>

namespace lifebench {

/// Runs `work`, and returns the message of whatever it threw.
QString errorOf(const std::function<void()>& work);

/// Does one piece of work at a time on another thread, and hands its outcome to this one. The work is called with a
/// Job, and may outlive the task, so it must own all that it uses.
class Task : public QObject {
    Q_OBJECT
public:
    /// It gets the message of whatever the work threw.
    using OnError = std::function<void(const QString& message)>;

    explicit Task(OnError onError) : m_onError(std::move(onError)) {}
    ~Task() override { cancel(); }

    /// Supersedes all earlier work. `done` gets what `work` returns.
    template <typename Work, typename Done> void start(Work work, Done done) {
        cancel();
        follow(std::move(work), std::move(done));
    }

    /// Lets the work under way finish, and supersedes only what is waiting for it.
    template <typename Work, typename Done> void follow(Work work, Done done) {
        using Result = std::invoke_result_t<Work, Job&>;
        if constexpr (std::is_void_v<Result>) {
            enqueue({std::move(work), std::move(done)});
        } else {
            const auto result = std::make_shared<std::optional<Result>>();
            enqueue({[result, work = std::move(work)](Job& job) mutable { result->emplace(work(job)); },
                     [result, done = std::move(done)] { done(std::move(result->value())); }});
        }
    }

    /// Interrupts the work without waiting for it, and drops its outcome.
    void cancel();

    /// That of the work under way, or null. Work that is cancelled through it still hands over its outcome.
    [[nodiscard]] Job* job() const;
    [[nodiscard]] bool isBusy() const { return m_running != nullptr; }

    /// Blocks until the work under way has returned.
    void wait() const;
    /// The same for the work of all tasks, living or not.
    static void waitForAll();

Q_SIGNALS:
    /// A piece of work has returned, in whatever way. Its outcome follows, if it is wanted.
    void ended();

private:
    struct Order {
        std::function<void(Job&)> work;
        std::function<void()> done;
    };
    struct Attempt;

    static std::list<Attempt>& attempts();
    void enqueue(Order order);
    void finish(const QString& error);

    OnError m_onError;
    Attempt* m_running = nullptr;
    std::function<void()> m_done; ///< Null once the work under way is no longer wanted.
    std::optional<Order> m_waiting;
};

} // namespace lifebench
