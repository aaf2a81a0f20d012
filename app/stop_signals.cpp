#include "app/stop_signals.h"

#include "app/command_line.h"
#include "core/support/files.h"
#include "core/support/translatable.h"

#include <semaphore.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>

namespace lifebench {
namespace {

/// Posting to a semaphore is one of the few things that a signal handler may do. A thread does the rest.
sem_t signalArrived;

std::mutex orderlyMutex;
Interrupt* orderlyInterrupt = nullptr;

/// Returns whether the work under way will stop by itself.
bool askToStop() {
    // timeout(1) sends its signal twice at once, which is not a user who has lost patience.
    constexpr auto echo = std::chrono::milliseconds(300);
    static Interrupt::Clock::time_point asked;
    const std::scoped_lock lock(orderlyMutex);
    if (orderlyInterrupt != nullptr && !orderlyInterrupt->requested()) {
        orderlyInterrupt->request();
        asked = Interrupt::Clock::now();
        return true;
    }
    return asked != Interrupt::Clock::time_point() && Interrupt::Clock::now() - asked < echo;
}

void awaitSignals(const QString& programName) {
    while (sem_wait(&signalArrived) != 0 || askToStop()) {
    }
    betweenWrites([&] {
        const QString afterProgress = isatty(STDERR_FILENO) != 0 ? "\n" : "";
        printMessages({afterProgress + programName + QStringLiteral(": ") +
                       Core::tr("interrupted before the work was done; no file was left half written")});
        std::_Exit(EXIT_FAILURE);
    });
}

} // namespace

void handleSignals(const QString& programName) {
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    sem_init(&signalArrived, 0, 0);
    std::thread(awaitSignals, programName).detach();
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        if (action.sa_handler != SIG_IGN) { // As under nohup, or in the background of a script.
            action.sa_handler = [](int /*number*/) { sem_post(&signalArrived); };
            action.sa_flags = SA_RESTART;
            sigaction(number, &action, nullptr);
        }
    }
}

OrderlyStop::OrderlyStop() {
    const std::scoped_lock lock(orderlyMutex);
    orderlyInterrupt = &m_interrupt;
}

OrderlyStop::~OrderlyStop() {
    const std::scoped_lock lock(orderlyMutex);
    orderlyInterrupt = nullptr;
}

} // namespace lifebench
