#pragma once

#include "ui/document/worker.h"

#include <QObject>

namespace lifebench {

class Session;

/// Runs, pauses, steps and paces whichever run a session has.
class Transport : public QObject {
    Q_OBJECT
public:
    Transport(Session& session, Worker& worker) : m_session(session), m_worker(worker) {}

    [[nodiscard]] bool isRunning() const { return m_running; }
    /// Running, or still taking the steps that step() asked for.
    [[nodiscard]] bool isBusy() const { return m_running || m_stepping; }
    [[nodiscard]] double pace() const { return m_pace; }

    void setRunning(bool running);
    /// Holds the run while its model is not the one shown, without changing whether it counts as running.
    void setSuspended(bool suspended);
    /// In steps a second; 0 is as fast as possible.
    void setPace(double pace);

    /// Pauses, and takes this many steps: at this pace, or with 0 as fast as possible.
    void step(Step count = 1, double pace = 0);
    void stepGenerations(int count);

    /// For the session, with all the worker's news.
    void follow(const Worker::News& news);

Q_SIGNALS:
    void changed();

private:
    Session& m_session;
    Worker& m_worker;
    bool m_running = false;
    bool m_stepping = false;
    bool m_suspended = false;
    double m_pace = 0;
};

} // namespace lifebench
