#pragma once

#include "core/support/interrupt.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace lifebench {

/// What long work shares with whoever waits for it: they cancel or pause it, and it tells how far it has come.
/// It has no thread of its own, so the work may run on the caller's. Any thread may call any member.
class Job {
public:
    /// `onProgress` is told each share that is reported, on the threads of the work.
    explicit Job(std::function<void(double share)> onProgress = {}) : m_onProgress(std::move(onProgress)) {}

    /// Asks the work to stop and keep what it has.
    void cancel();
    [[nodiscard]] bool isCancelled() const { return m_cancelled.requested(); }
    /// Raised by cancel(), and not by a pause.
    [[nodiscard]] const Interrupt& interrupt() const { return m_cancelled; }

    /// It holds only work that is done through carryOut().
    void setPaused(bool paused);
    [[nodiscard]] bool isPaused() const { return m_paused; }

    /// For work that returns false when it is interrupted, and goes on when it is called again. The calling thread
    /// sleeps through a pause. Returns whether the work is done.
    bool carryOut(const std::function<bool(const Interrupt&)>& work);

    /// `done` and `total` may be in any unit.
    template <typename Number> void report(Number done, Number total) {
        m_share = total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 1;
        if (m_onProgress) {
            m_onProgress(m_share);
        }
    }
    /// From 0 to 1.
    [[nodiscard]] double share() const { return m_share; }

private:
    std::function<void(double)> m_onProgress;
    std::atomic<double> m_share{0};
    Interrupt m_cancelled;
    Interrupt m_halt; ///< For a pause as well.
    std::atomic<bool> m_paused{false};
    std::mutex m_mutex; ///< Held for any change to those three.
    std::condition_variable m_resumed;
};

} // namespace lifebench
