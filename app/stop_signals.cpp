#include "app/stop_signals.h"

#include "app/command_line.h"
#include "core/support/files.h"
#include "core/support/platform.h"
#include "core/support/scratch.h"
#include "core/support/translatable.h"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>

namespace lifebench {
namespace {

/// Using a lock-free atomic is one of the few things that a signal handler may do. A thread does the rest.
std::atomic<int> signalsArrived = 0;
static_assert(std::atomic<int>::is_always_lock_free);

std::mutex orderlyMutex;
Job* orderlyJob = nullptr;

/// Returns whether the work under way will stop by itself.
bool askToStop() {
    // timeout(1) sends its signal twice at once, which is not a user who has lost patience.
    constexpr auto echo = std::chrono::milliseconds(300);
    static Interrupt::Clock::time_point asked;
    const std::scoped_lock lock(orderlyMutex);
    if (orderlyJob != nullptr && !orderlyJob->isCancelled()) {
        orderlyJob->cancel();
        asked = Interrupt::Clock::now();
        return true;
    }
    return asked != Interrupt::Clock::time_point() && Interrupt::Clock::now() - asked < echo;
}

void awaitSignals(const QString& programName) {
    int handled = 0;
    do {
        signalsArrived.wait(handled++);
    } while (askToStop());
    betweenWrites([&] {
        Scratch::removeAll();
        const QString afterProgress = errorsGoToTerminal() ? "\n" : "";
        printMessages({afterProgress + programName + QStringLiteral(": ") +
                       Core::tr("interrupted before the work was done; no file was left half written")});
        std::_Exit(EXIT_FAILURE);
    });
}

void noteSignal(int number) {
    std::ignore = std::signal(number, noteSignal); // Windows forgets a handler once it has called it.
    ++signalsArrived;
    signalsArrived.notify_one();
}

void stopOn(int number) {
    // It stays ignored under nohup, or in the background of a script.
    if (std::signal(number, SIG_IGN) != SIG_IGN) {
        std::ignore = std::signal(number, noteSignal);
    }
}

} // namespace

void handleSignals(const QString& programName) {
    std::thread(awaitSignals, programName).detach();
    stopOn(SIGINT);
    stopOn(SIGTERM);
#ifdef Q_OS_UNIX
    stopOn(SIGHUP);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
#endif
}

OrderlyStop::OrderlyStop(Job& job) {
    const std::scoped_lock lock(orderlyMutex);
    orderlyJob = &job;
}

OrderlyStop::~OrderlyStop() {
    const std::scoped_lock lock(orderlyMutex);
    orderlyJob = nullptr;
}

} // namespace lifebench
