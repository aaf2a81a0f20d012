#include "app/cli/terminal_job.h"

#include "app/cli/verbs.h"
#include "core/support/platform.h"
#include "core/text/time_left.h"

#include <iostream>

namespace lifebench {

TerminalJob::TerminalJob() : Job([this](double share) { show(share); }), m_onTerminal(errorsGoToTerminal()) {
    m_clock.start();
}

void TerminalJob::show(double share) {
    if (!m_onTerminal) {
        return;
    }
    const std::scoped_lock lock(m_showing);
    if (share < 1 && (share == 0 || m_clock.elapsed() < m_nextMilliseconds)) {
        return;
    }
    m_nextMilliseconds = m_clock.elapsed() + 200;
    std::cerr << (std::exchange(m_shown, share < 1) ? "\r\033[K" : "");
    if (m_shown) {
        std::cerr << Cli::tr("%L1%, %2")
                         .arg(static_cast<int>(100 * share))
                         .arg(timeLeft(m_clock.elapsed(), share))
                         .toStdString();
    }
}

} // namespace lifebench
