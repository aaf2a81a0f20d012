#pragma once

#include "core/support/interrupt.h"
#include "core/support/parallel.h"

#include <mutex>
#include <optional>
#include <vector>

namespace lifebench::lab {

/// Many independent runs, started in order, one on each thread. To pause it, interrupt it: it then keeps the runs that
/// are under way and holds no thread.
template <typename Result> class Batch {
public:
    /// Takes a run on from where it stands. It is empty if it was interrupted, and can then be called again.
    using Task = std::function<std::optional<Result>(const Interrupt&)>;

    /// `start` sets up one of the `count` runs. It is called on several threads at once.
    Batch(std::size_t count, std::function<Task(std::size_t)> start) : m_start(std::move(start)), m_waiting(count) {
        for (std::size_t index = 0; index < count; ++index) {
            m_waiting[index].index = index;
        }
    }

    /// For runs that start over when they were interrupted.
    static Batch of(std::size_t count, const std::function<std::optional<Result>(std::size_t, const Interrupt&)>& run) {
        return {count, [run](std::size_t index) {
                    return [run, index](const Interrupt& interrupt) { return run(index, interrupt); };
                }};
    }

    /// Goes on until all have finished, which it returns, or until it is interrupted.
    /// `onFinished` is called on any thread and in any order, but one call at a time.
    bool run(const Interrupt& interrupt, const std::function<void(Result)>& onFinished) {
        std::mutex delivering;
        startInOrder(m_waiting.size(), [&](std::size_t place) {
            Waiting& waiting = m_waiting[place];
            if (waiting.finished || interrupt.requested()) {
                return;
            }
            if (!waiting.task) {
                waiting.task = m_start(waiting.index);
            }
            if (std::optional<Result> result = waiting.task(interrupt)) {
                waiting = {.finished = true};
                const std::scoped_lock lock(delivering);
                onFinished(std::move(*result));
            }
        });
        std::erase_if(m_waiting, [](const Waiting& waiting) { return waiting.finished; });
        return m_waiting.empty();
    }

private:
    struct Waiting {
        std::size_t index = 0;
        Task task{};
        bool finished = false;
    };

    std::function<Task(std::size_t)> m_start;
    std::vector<Waiting> m_waiting;
};

} // namespace lifebench::lab
