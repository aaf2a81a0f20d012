#pragma once

#include "ui/document/document.h"
#include "ui/document/worker.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lifebench {

class NotebookKeeper;
class SafetyCopy;
struct ModelUi;

/// Keeps a run in step with its document, and holds what the window shows of that run.
/// Whatever ends a run is an undo step, which keeps that run.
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
    /// Whether the run on show is the one last asked for, and, unless it is moving, has no news to come.
    [[nodiscard]] bool isUpToDate() const { return m_shownRun == m_wantedRun && (isBusy() || m_worker.isIdle()); }
    [[nodiscard]] double pace() const { return m_pace; }

    /// The saved run that Save writes to. A restart forgets it, so that a fresh run never replaces a long one unasked.
    [[nodiscard]] const QString& runPath() const { return m_saved.path; }

    /// Whether the present world has anything to lose: settings, notes, or a run that would be missed.
    [[nodiscard]] bool hasUnsavedWork() const;
    /// How many runs that would be missed have ended unsaved, and are held by undo steps.
    [[nodiscard]] int unsavedEndedRuns() const { return static_cast<int>(stepsWithUnsavedRuns().size()); }
    /// Undoes or redoes until the nearest of those is back.
    void bringBackUnsavedRun();
    /// That of the present world, if it has one. A run that ends unsaved takes it along.
    [[nodiscard]] std::shared_ptr<SafetyCopy>& safetyCopy() { return m_copy; }
    /// Writes the run with the name, notes and view of `labelled`, and then calls `done` with any error.
    void save(const QString& path, const Preset& labelled, const std::function<void(const QString& error)>& done);

    /// Calls `done` with what save() would write, if there is a run. No step is abandoned for it.
    void snapshot(const Preset& labelled, const std::function<void(const RunRecord&)>& done);

    /// The user has been asked about any unsaved work, so only the undo step keeps it.
    void open(const Preset& preset);
    void open(const RunRecord& record, const QString& path);
    /// Nobody has been asked, so any unsaved work counts as a run that ended unsaved.
    void openUnasked(const Preset& preset);

    /// Opens unsaved work from its copy. Nobody need be asked, since what it displaces keeps its own copy.
    void recover(const RunRecord& record, std::shared_ptr<SafetyCopy> copy);
    /// Goes on from `record`, an earlier moment of this document. The notebook stays.
    void returnTo(const QString& text, const RunRecord& record);

    /// Logs one of the model's own actions and carries it out, at the next pause between steps.
    void perform(const Event& event);

    /// The same as an undo step.
    void performUndoably(const QString& text, const Event& event, const Event& inverse);

    /// Makes an edit whose tables the run takes on bit by bit, over this many steps.
    void glide(Step steps, const std::function<void()>& edit);

    /// Starts afresh, as an undo step called `text`.
    void restart(const QString& text) { restart(text, m_document.preset()); }
    /// The same with other settings, which the run that ends never sees.
    void restart(const QString& text, const Preset& next);
    void setRunning(bool running);

    /// Holds the run while its model is not the one shown, without changing whether it counts as running.
    void setSuspended(bool suspended);

    /// While nobody can see the window, the run goes on but frameChanged() is held back.
    void setWatched(bool watched);

    /// Pauses, and takes this many steps.
    void step(Step count = 1);
    void stepGenerations(int count);

    /// In steps a second; 0 is as fast as possible.
    void setPace(double pace);

    /// Calls `work` between two steps, on the worker's thread, and then `done` on this one,
    /// with the message of whatever `work` threw, or of why there is no run.
    void withRun(std::function<void(Run&)> work, std::function<void(const QString& error)> done);

Q_SIGNALS:
    void frameChanged();
    /// Before the first frameChanged() of a run that was started afresh, opened or brought back.
    void runReplaced();
    /// The last moment for a snapshot of that run, whose settings are `last`.
    void unsavedRunEnding(const lifebench::Preset& last, bool byUndo);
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

    [[nodiscard]] DisplacedRun freshRun(const Preset& preset);
    void openPreset(const Preset& preset, bool followsQuestion);
    /// Starts the edit's run, or else a fresh one, and leaves the present one with the edit.
    void exchangeRun(const Preset& before, const Edit& edit, bool continuesGesture);
    [[nodiscard]] bool wouldMissRun() const;
    [[nodiscard]] std::vector<int> stepsWithUnsavedRuns() const;
    [[nodiscard]] std::function<RunRecord(const Run&)> recorder(const Preset& labelled) const;
    Worker::Answer onThisThread(Worker::Answer answer);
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
    bool m_awaitsUnsavedRun = false; ///< What is known of the wanted run until it is shown.
    std::shared_ptr<SafetyCopy> m_copy;
    Gesture m_lastGesture = Gesture::None; ///< That of the last thing done to the run.
    std::unique_ptr<NotebookKeeper> m_notebook;
    double m_pace = 0;
    Step m_glideSteps = 0; ///< Of the edit that is being made.
    std::uint64_t m_wantedRun = 0;
    std::uint64_t m_shownRun = 0;
    QTimer m_newsTimer;
    QElapsedTimer m_sinceNews;
    Worker m_worker; ///< Last, so that it stops before anything that its callbacks use.
};

} // namespace lifebench
