#pragma once

#include <QElapsedTimer>

namespace lifebench {

/// A line on standard error with the share done and the time left. It shows only on a terminal.
class Progress {
public:
    explicit Progress(qint64 total);
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    void update(qint64 done);

private:
    qint64 m_total;
    bool m_onTerminal;
    bool m_shown = false;
    qint64 m_nextMilliseconds = 500;
    QElapsedTimer m_clock;
};

} // namespace lifebench
