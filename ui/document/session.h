#pragma once

#include "ui/document/open_run.h"
#include "ui/document/transport.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lifebench {

class TwinKeeper;
struct ModelUi;

/// Keeps a run in step with its document, and holds what the window shows of that run.
class Session : public QObject {
    Q_OBJECT
public:
    Session(const ModelUi& ui, const Preset& preset);
    /// One that only shows the twin of `original`'s run, and shares its transport. It has no run of its own.
    Session(Session& original, const Preset& preset);
    ~Session() override;

    [[nodiscard]] const ModelUi& ui() const { return m_ui; }
    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] OpenRun& openRun() { return m_openRun; }
    [[nodiscard]] const OpenRun& openRun() const { return m_openRun; }
    [[nodiscard]] Transport& transport() { return m_leader.m_transport; }
    [[nodiscard]] const Transport& transport() const { return m_leader.m_transport; }
    [[nodiscard]] NotebookKeeper& notebook() { return m_openRun.notebook(); }
    [[nodiscard]] TwinKeeper& twins() const { return *m_twins; }

    /// The latest picture of the world. Null until the first arrives.
    [[nodiscard]] const std::shared_ptr<const Frame>& frame() const { return m_frame; }
    [[nodiscard]] const History& history() const { return m_history; }
    [[nodiscard]] const std::vector<Event>& events() const { return m_events; }
    /// Whether those three are of the open run, and not of the one before it.
    [[nodiscard]] bool showsOpenRun() const { return m_shownRun == m_openRun.number(); }
    /// The same, and unless it is moving, it has no news to come.
    [[nodiscard]] bool isUpToDate() const { return showsOpenRun() && (m_transport.isBusy() || m_worker.isIdle()); }
    /// From 0 to 1, while the run has yet to take on an edit.
    [[nodiscard]] std::optional<double> editProgress() const { return m_worker.changeProgress(); }

    /// Logs one of the model's own actions and carries it out, at the next pause between steps.
    void perform(const Event& event);

    /// The same as an undo step.
    void performUndoably(const QString& text, const Event& event, const Event& inverse);

    /// Makes an edit whose tables the run takes on bit by bit, over this many steps.
    void glide(Step steps, const std::function<void()>& edit);

    /// While nobody can see the window, the run goes on but frameChanged() is held back.
    void setWatched(bool watched);

    /// Calls `work` between two steps, on the worker's thread, and then `done` on this one,
    /// with the message of whatever `work` threw, or of why there is no run.
    void withRun(std::function<void(Run&)> work, std::function<void(const QString& error)> done);
    /// `answer`, to be called from the worker's thread.
    Worker::Answer onThisThread(Worker::Answer answer);

    /// For the keeper of the twin that this session shows.
    void showTwin(const TwinState& twin, bool isFirst);

Q_SIGNALS:
    void frameChanged();
    /// Before the first frameChanged() of a run that was started afresh, opened or brought back.
    void runReplaced();
    void historyChanged();
    void failed(const QString& message);

private:
    void followEdit(const Preset& before, const Edit& edit);
    void collectNews();

    Session& m_leader = *this;
    const ModelUi& m_ui;
    Document m_document;
    std::shared_ptr<const Frame> m_frame;
    History m_history;
    std::vector<Event> m_events;
    bool m_watched = true;
    Gesture m_lastGesture = Gesture::None; ///< That of the last thing done to the run.
    Step m_glideSteps = 0;                 ///< Of the edit that is being made.
    std::uint64_t m_shownRun = 0;
    QTimer m_settling; ///< Runs while the worker holds back a gesture.
    QTimer m_newsTimer;
    QElapsedTimer m_sinceNews;
    Transport m_transport{*this, m_worker};
    OpenRun m_openRun{*this, m_worker};
    std::unique_ptr<TwinKeeper> m_twins;
    Worker m_worker; ///< Last, so that it finishes any save before the safety copy goes.
};

} // namespace lifebench
