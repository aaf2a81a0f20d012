#pragma once

#include "ui/document/document.h"
#include "ui/document/worker.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lifebench {

class NotebookKeeper;
struct ModelUi;

/// Keeps a run in step with its document, and holds what the window shows of that run.
class Session : public QObject {
    Q_OBJECT
public:
    Session(const ModelUi& ui, const Preset& preset);
    ~Session() override;

    [[nodiscard]] const ModelUi& ui() const { return m_ui; }
    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] const Document& document() const { return m_document; }

    [[nodiscard]] NotebookKeeper& notebook() { return *m_notebook; }

    /// The latest picture of the world. Null until the first arrives.
    [[nodiscard]] const std::shared_ptr<const Frame>& frame() const { return m_frame; }
    [[nodiscard]] const History& history() const { return m_history; }
    [[nodiscard]] const std::vector<Event>& events() const { return m_events; }
    [[nodiscard]] bool isRunning() const { return m_running; }
    /// Running, or still taking the steps that step() asked for.
    [[nodiscard]] bool isBusy() const { return m_running || m_stepping; }
    [[nodiscard]] double pace() const { return m_pace; }

    /// The saved run that Save writes to. A restart forgets it, so that a fresh run never replaces a long one unasked.
    [[nodiscard]] const QString& runPath() const { return m_saved.path; }

    /// Whether anything would be lost: settings, what was done to the run by hand, a long evolution, or steps since a
    /// save.
    [[nodiscard]] bool hasUnsavedWork() const;

    /// Writes the run with the name, notes and view of `labelled`, and then calls `done` with any error.
    void save(const QString& path, const Preset& labelled, const std::function<void(const QString& error)>& done);

    /// Calls `done` with what save() would write, if there is a run. No step is abandoned for it.
    void snapshot(const Preset& labelled, const std::function<void(const RunRecord&)>& done);

    void open(const Preset& preset);
    void open(RunRecord record, const QString& path);

    /// Goes on from `record`, an earlier moment of this document, as an undo step. The notebook stays.
    void returnTo(const QString& text, RunRecord record);

    /// Logs one of the model's own actions and carries it out, at the next pause between steps.
    void perform(const Event& event);

    /// The same as an undo step, which does nothing once this run has been replaced.
    void performUndoably(const QString& text, const Event& event, const Event& inverse);

    void restart();

    /// The same, but as an undo step if the run holds something that was done by hand.
    void restartKeepingHandwork(const QString& text);
    void setRunning(bool running);

    /// Holds the run while its model is not the one shown, without changing whether it counts as running.
    void setSuspended(bool suspended);

    /// While nobody can see the window, the run goes on but frameChanged() is held back.
    void setWatched(bool watched);

    /// Pauses, and takes this many steps.
    void step(Step count = 1);

    /// In steps a second; 0 is as fast as possible.
    void setPace(double pace);

    /// Calls `work` between two steps, on the worker's thread, and then `done` on this one,
    /// with the message of whatever `work` threw, or of why there is no run.
    void withRun(std::function<void(Run&)> work, std::function<void(const QString& error)> done);

Q_SIGNALS:
    void frameChanged();
    /// Before the first frame of a run that was started afresh or opened.
    void runReplaced();
    void historyChanged();
    void controlsChanged();
    void failed(const QString& message);

private:
    friend struct DisplacedRun;

    struct Saved {
        QString path;
        Step step = 0;
        std::size_t events = 0;
    };

    /// Starts `incoming`, or a fresh run if it is null. The run that this displaces goes into `outgoing`, if given.
    void start(const std::shared_ptr<DisplacedRun>& incoming, const std::shared_ptr<DisplacedRun>& outgoing,
               bool continuesGesture = false);
    [[nodiscard]] std::function<RunRecord(const Run&)> recorder(const Preset& labelled) const;
    Worker::Answer onThisThread(Worker::Answer answer);
    [[nodiscard]] bool holdsHandwork() const;
    void followEdit(const Preset& before, const Edit& edit);
    void collectNews();

    const ModelUi& m_ui;
    Document m_document;
    std::shared_ptr<const Frame> m_frame;
    History m_history;
    std::vector<Event> m_events;
    bool m_running = false;
    bool m_stepping = false;
    bool m_suspended = false;
    bool m_watched = true;
    Saved m_saved;
    Gesture m_lastGesture = Gesture::None; ///< That of the last thing done to the run.
    std::unique_ptr<NotebookKeeper> m_notebook;
    double m_pace = 0;
    std::uint64_t m_wantedRun = 0;
    std::uint64_t m_shownRun = 0;
    QTimer m_newsTimer;
    QElapsedTimer m_sinceNews;
    Worker m_worker; ///< Last, so that it stops before anything that its callbacks use.
};

} // namespace lifebench
