#include "app/cli/progress.h"

#include "app/cli/verbs.h"
#include "core/support/platform.h"
#include "core/text/time_left.h"

#include <iostream>

namespace lifebench {
namespace {

constexpr const char* clearLine = "\r\033[K";

} // namespace

Progress::Progress(qint64 total) : m_total(total), m_onTerminal(errorsGoToTerminal()) {
    m_clock.start();
}

Progress::~Progress() {
    if (m_shown) {
        std::cerr << clearLine;
    }
}

void Progress::update(qint64 done) {
    if (!m_onTerminal || done == 0 || m_clock.elapsed() < m_nextMilliseconds) {
        return;
    }
    m_nextMilliseconds = m_clock.elapsed() + 200;
    m_shown = true;
    const QString left = timeLeft(m_clock.elapsed(), static_cast<double>(done) / static_cast<double>(m_total));
    std::cerr << clearLine << Cli::tr("%L1 of %L2, %3").arg(done).arg(m_total).arg(left).toStdString();
}

} // namespace lifebench
