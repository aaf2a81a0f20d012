// The part of a session that lets one run take another's place, and loses neither.

#include "ui/document/model_ui.h"
#include "ui/document/notebook_keeper.h"
#include "ui/document/session.h"

#include <algorithm>

namespace lifebench {

struct DisplacedRun {
    std::shared_ptr<Worker::MakeRun> make; ///< Once the worker knows of it, only the worker's thread looks inside.
    std::optional<std::size_t> course{};   ///< In its notebook; none if that is about it already.
    Session::Saved saved{};
    std::optional<NotebookKeeper::Book> book{}; ///< If it belongs to another world than the present run.
    std::shared_ptr<SafetyCopy> copy{};
    bool isUnsaved = false;
    bool wasPaused = false;
    bool followsQuestion = false; ///< The user has saved or given up what it displaces.
};

namespace {

DisplacedRun resumedRun(RunRecord record) {
    record.notebook = {};
    return {.make = std::make_shared<Worker::MakeRun>([record = std::move(record)] { return Run(record); })};
}

std::shared_ptr<Worker::MakeRun> makerOf(const Preset& preset) {
    return std::make_shared<Worker::MakeRun>([preset] { return Run(preset); });
}

} // namespace

DisplacedRun Session::freshRun(const Preset& preset) {
    return {.make = makerOf(preset), .course = m_notebook->addCourse({preset, {}})};
}

void Session::open(const Preset& preset) {
    openPreset(preset, true);
}

void Session::openUnasked(const Preset& preset) {
    openPreset(preset, false);
}

void Session::openPreset(const Preset& preset, bool followsQuestion) {
    const auto run =
        std::make_shared<DisplacedRun>(DisplacedRun{.make = makerOf(preset), .followsQuestion = followsQuestion});
    run->book = NotebookKeeper::Book{};
    run->course = run->book->writer.addCourse({preset, {}});
    m_document.replaceWithRun(tr("Open a preset"), preset, true, run);
}

void Session::open(const RunRecord& record, const QString& path) {
    const auto run = std::make_shared<DisplacedRun>(resumedRun(record));
    run->saved = {path, record.step, record.events.size()};
    run->book = {NotebookWriter(record)};
    run->followsQuestion = true;
    m_document.replaceWithRun(tr("Open a run"), record.current(), true, run);
}

void Session::recover(const RunRecord& record, std::shared_ptr<SafetyCopy> copy) {
    const auto run = std::make_shared<DisplacedRun>(resumedRun(record));
    run->book = {NotebookWriter(record)};
    run->copy = std::move(copy);
    run->isUnsaved = true;
    run->wasPaused = true;
    m_document.replaceWithRun(tr("Restore unsaved work"), record.current(), false, run);
}

void Session::returnTo(const QString& text, const RunRecord& record) {
    Preset next = m_document.preset();
    next.seed = record.start.seed;
    next.parameters = record.current().parameters;
    const auto run = std::make_shared<DisplacedRun>(resumedRun(record));
    run->course = m_notebook->addCourse({record.start, record.events});
    m_document.editWithRun(text, std::move(next), run);
}

void Session::restart(const QString& text, const Preset& next) {
    m_document.editWithRun(text, next, std::make_shared<DisplacedRun>(freshRun(next)));
}

void Session::exchangeRun(const Preset& before, const Edit& edit, bool continuesGesture) {
    DisplacedRun incoming = edit.displaced ? std::move(*edit.displaced) : freshRun(m_document.preset());
    const bool losesEdits = incoming.book && (edit.wasModified || m_notebook->hasUnsavedNotes());
    DisplacedRun outgoing{.make = std::make_shared<Worker::MakeRun>(),
                          .course = m_notebook->notebook().present,
                          .saved = m_saved,
                          .isUnsaved = !incoming.followsQuestion && (losesEdits || wouldMissRun()),
                          .wasPaused = !m_running};
    if (outgoing.isUnsaved) {
        if (edit.isUndo) {
            m_notebook->markDeparture(); // The next edit drops the redo step, but the notebook can rebuild the run.
        }
        Q_EMIT unsavedRunEnding(before, edit.isUndo);
        outgoing.copy = std::move(m_copy);
    }
    // Otherwise the copy stays, for the settings and notes that outlast the run.
    if (incoming.book || incoming.copy) {
        m_copy = incoming.copy;
    }
    m_saved = incoming.saved;
    m_awaitsUnsavedRun = incoming.isUnsaved;

    const bool pauses = incoming.wasPaused && m_running;
    if (pauses) {
        m_worker.setRunning(false); // Before the run is there, or it would take a step.
    }
    m_wantedRun = m_worker.start([make = incoming.make] { return (*make)(); },
                                 [kept = outgoing.make](Worker::MakeRun make) { *kept = std::move(make); });
    if (incoming.book) {
        outgoing.book = m_notebook->exchange(std::move(*incoming.book));
    }
    if (incoming.course) {
        m_notebook->switchTo(*incoming.course, continuesGesture);
    }
    edit.displaced = std::make_shared<DisplacedRun>(std::move(outgoing));
    if (pauses) {
        setRunning(false);
    }
}

bool Session::hasUnsavedWork() const {
    return m_document.isModified() || m_notebook->hasUnsavedNotes() || wouldMissRun();
}

bool Session::wouldMissRun() const {
    if (m_shownRun != m_wantedRun || !m_frame) {
        return m_awaitsUnsavedRun;
    }
    if (!m_saved.path.isEmpty()) {
        return m_frame->step > m_saved.step || m_events.size() > m_saved.events;
    }
    // Any run can be made again from its seed, but not quickly if it has evolved far or been handled much.
    constexpr int deedsWorthKeeping = 10;
    int deeds = 0;
    for (std::size_t index = m_saved.events; index < m_events.size() && deeds < deedsWorthKeeping; ++index) {
        deeds +=
            m_events[index].action != Event::setAction && beginsChange(m_document.model(), m_events[index]) ? 1 : 0;
    }
    return deeds == deedsWorthKeeping ||
           (m_frame->step > m_saved.step && m_frame->evaluations >= m_ui.evaluationsWorthKeeping);
}

std::vector<int> Session::stepsWithUnsavedRuns() const {
    std::vector<int> steps;
    for (int step = 0; step < m_document.undoStack().count(); ++step) {
        if (const DisplacedRun* run = m_document.displacedBy(step); run != nullptr && run->isUnsaved) {
            steps.push_back(step);
        }
    }
    return steps;
}

void Session::bringBackUnsavedRun() {
    QUndoStack& stack = m_document.undoStack();
    const std::vector<int> steps = stepsWithUnsavedRuns();
    const auto ahead = std::lower_bound(steps.begin(), steps.end(), stack.index());
    if (!steps.empty()) {
        setRunning(false);
        stack.setIndex(ahead != steps.begin() ? *std::prev(ahead) : *ahead + 1);
    }
}

} // namespace lifebench
