#pragma once

#include <atomic>
#include <chrono>

namespace lifebench {

/// Lets one thread ask another to abandon a slow piece of work, and see how far that has got.
class Interrupt {
public:
    using Clock = std::chrono::steady_clock;

    /// Work that ends within `grace` is left alone, so frequent requests do not starve quick steps.
    void request(Clock::duration grace = {}) {
        Clock::time_point expected = never;
        m_deadline.compare_exchange_strong(expected, Clock::now() + grace);
    }

    void clear() { m_deadline = never; }

    [[nodiscard]] bool requested() const {
        const Clock::time_point deadline = m_deadline.load(std::memory_order_relaxed);
        return deadline != never && Clock::now() >= deadline;
    }

    /// The share that is done of the present slow piece, or 0.
    [[nodiscard]] double progress() const { return m_progress.load(std::memory_order_relaxed); }
    void report(double share) const { m_progress.store(share, std::memory_order_relaxed); }

private:
    static constexpr Clock::time_point never = Clock::time_point::max();

    std::atomic<Clock::time_point> m_deadline{never};
    mutable std::atomic<double> m_progress{0};
};

} // namespace lifebench
