#pragma once

#include "ui/document/document.h"
#include "ui/document/worker.h"

namespace lifebench {

class NotebookKeeper;
class SafetyCopy;
class Session;

/// Which run a session has, with its file, its safety copy and its notebook. Whatever ends a run is an undo step,
/// which takes all of these and can put them back.
class OpenRun : public QObject {
    Q_OBJECT
public:
    OpenRun(Session& session, Worker& worker);
    ~OpenRun() override;

    /// That which the worker's news of it carry.
    [[nodiscard]] std::uint64_t number() const { return m_number; }
    [[nodiscard]] NotebookKeeper& notebook() { return *m_notebook; }
    /// What it began with.
    [[nodiscard]] const Preset& start() const;

    /// The saved run that Save writes to. A restart forgets it, so that a fresh run never replaces a long one unasked.
    [[nodiscard]] const QString& path() const { return m_saved.path; }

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

    /// Nobody need be asked: any unsaved work counts as a run that ended unsaved, which Undo brings back.
    void open(const Preset& preset);
    void open(const RunRecord& record, const QString& path);

    /// Opens unsaved work from its copy. Nobody need be asked, since what it displaces keeps its own copy.
    void recover(const RunRecord& record, std::shared_ptr<SafetyCopy> copy);
    /// Goes on from `record`, an earlier moment of this document. The notebook stays.
    void returnTo(const QString& text, const RunRecord& record);

    /// Starts afresh, as an undo step called `text`.
    void restart(const QString& text) { restart(text, m_document.preset()); }
    /// The same with other settings, which the run that ends never sees.
    void restart(const QString& text, const Preset& next);

    /// For the session, once it has a worker.
    void begin();
    /// Starts the edit's run, or else a fresh one, and leaves the present one with the edit.
    void exchange(const Preset& before, const Edit& edit, bool continuesGesture);

Q_SIGNALS:
    /// The last moment for a snapshot of that run, whose settings are `last`.
    void endingUnsaved(const lifebench::Preset& last, bool byUndo);

private:
    friend struct DisplacedRun;

    struct Saved {
        QString path;
        Step step = 0;
        std::size_t events = 0;
    };

    [[nodiscard]] DisplacedRun freshRun(const Preset& preset);
    [[nodiscard]] bool wouldMissRun() const;
    [[nodiscard]] std::vector<int> stepsWithUnsavedRuns() const;
    [[nodiscard]] std::function<RunRecord(const Run&)> recorder(const Preset& labelled) const;

    Session& m_session;
    Document& m_document;
    Worker& m_worker;
    std::uint64_t m_number = 0;
    Saved m_saved;
    std::shared_ptr<SafetyCopy> m_copy;
    std::unique_ptr<NotebookKeeper> m_notebook;
    bool m_awaitsUnsavedRun = false; ///< What is known of the run until it is shown.
};

} // namespace lifebench
