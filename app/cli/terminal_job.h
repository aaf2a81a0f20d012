#pragma once

#include "app/stop_signals.h"

#include <QElapsedTimer>

namespace lifebench {

/// A job that Ctrl+C cancels, with its progress on a line of standard error if that is a terminal.
class TerminalJob : public Job {
public:
    TerminalJob();
    ~TerminalJob() { show(1); }
    Q_DISABLE_COPY_MOVE(TerminalJob)

private:
    void show(double share);

    bool m_onTerminal;
    std::mutex m_showing;
    bool m_shown = false;
    qint64 m_nextMilliseconds = 500;
    QElapsedTimer m_clock;
    OrderlyStop m_stop{*this};
};

} // namespace lifebench
