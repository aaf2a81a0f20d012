#pragma once

#include "ui/shell/document.h"
#include "ui/shell/worker.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lifebench {

/// Keeps a run in step with its document, and holds what the window shows of that run.
class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(const Preset& preset);

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] const Document& document() const { return m_document; }

    /// The latest picture of the world. Null until the first arrives.
    [[nodiscard]] const std::shared_ptr<const Frame>& frame() const { return m_frame; }
    [[nodiscard]] const DataTable& history() const { return m_history; }
    [[nodiscard]] const std::vector<Event>& events() const { return m_events; }
    [[nodiscard]] bool isRunning() const { return m_running; }
    [[nodiscard]] double pace() const { return m_pace; }

    void open(const Preset& preset);
    void open(RunRecord record);
    void restart();
    void setRunning(bool running);

    /// Holds the run while its model is not the one shown, without changing whether it counts as running.
    void setSuspended(bool suspended);

    /// Pauses, and takes this many steps.
    void step(Step count = 1);

    /// In steps a second; 0 is as fast as possible.
    void setPace(double pace);

    /// Calls `work` between two steps, on the worker's thread, and then `done` on this one,
    /// with the message of whatever `work` threw.
    void withRun(std::function<void(Run&)> work, std::function<void(const QString& error)> done);

Q_SIGNALS:
    void frameChanged();
    /// Before the first frame of a run that was started afresh or opened.
    void runReplaced();
    void historyChanged();
    void controlsChanged();
    void failed(const QString& message);

private:
    void followEdit(const Preset& before);
    void collectNews();

    Document m_document;
    std::shared_ptr<const Frame> m_frame;
    DataTable m_history;
    std::vector<Event> m_events;
    bool m_running = false;
    bool m_suspended = false;
    double m_pace = 0;
    std::uint64_t m_wantedRun = 0;
    std::uint64_t m_shownRun = 0;
    QTimer m_newsTimer;
    QElapsedTimer m_sinceNews;
    Worker m_worker; ///< Last, so that it stops before anything that its callbacks use.
};

} // namespace lifebench
