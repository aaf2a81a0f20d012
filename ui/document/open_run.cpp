#include "ui/document/open_run.h"

#include "core/formats/own/run_file.h"
#include "ui/document/model_ui.h"
#include "ui/document/notebook_keeper.h"
#include "ui/document/session.h"

#include <algorithm>

namespace lifebench {

struct DisplacedRun {
    std::shared_ptr<Worker::MakeRun> make; ///< Once the worker knows of it, only the worker's thread looks inside.
    std::optional<std::size_t> course{};   ///< In its notebook; none if that is about it already.
    OpenRun::Saved saved{};
    std::optional<NotebookKeeper::Book> book{}; ///< If it belongs to another world than the present run.
    std::shared_ptr<SafetyCopy> copy{};
    bool isUnsaved = false;
    bool wasPaused = false;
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

OpenRun::OpenRun(Session& session, Worker& worker)
    : m_session(session), m_document(session.document()), m_worker(worker),
      m_notebook(std::make_unique<NotebookKeeper>(session)) {}

OpenRun::~OpenRun() = default;

void OpenRun::begin() {
    m_notebook->switchTo(m_notebook->addCourse({m_document.preset(), {}}), false);
    m_number = m_worker.start(*makerOf(m_document.preset()));
}

std::function<RunRecord(const Run&)> OpenRun::recorder(const Preset& labelled) const {
    return [labelled, notebook = m_notebook->toSave()](const Run& run) {
        RunRecord record = run.record();
        record.start.name = labelled.name;
        record.start.notes = labelled.notes;
        record.start.view = labelled.view;
        record.start.lesson = labelled.lesson;
        record.notebook = notebook;
        return record;
    };
}

void OpenRun::snapshot(const Preset& labelled, const std::function<void(const RunRecord&)>& done) {
    const auto record = std::make_shared<RunRecord>();
    m_worker.postPatiently([record, recordOf = recorder(labelled)](const Run& run) { *record = recordOf(run); },
                           m_session.onThisThread([record, done](const QString& error) {
                               if (error.isEmpty()) {
                                   done(*record);
                               }
                           }));
}

void OpenRun::save(const QString& path, const Preset& labelled, const std::function<void(const QString&)>& done) {
    const auto saved = std::make_shared<Saved>();
    m_session.withRun(
        [saved, path, recordOf = recorder(labelled)](const Run& run) {
            const RunRecord record = recordOf(run);
            writeRun(path, record);
            *saved = {path, record.step, record.events.size()};
        },
        [this, saved, done, runNumber = m_number, written = m_document.preset(),
         notes = m_notebook->noteRevision()](const QString& error) {
            // What was edited or opened while the file was being written is still unsaved.
            if (error.isEmpty() && runNumber == m_number) {
                m_saved = *saved;
                m_notebook->setSavedRevision(notes);
                m_document.setSaved(written);
            }
            done(error);
        });
}

DisplacedRun OpenRun::freshRun(const Preset& preset) {
    return {.make = makerOf(preset), .course = m_notebook->addCourse({preset, {}})};
}

void OpenRun::open(const Preset& preset) {
    const auto run = std::make_shared<DisplacedRun>(
        DisplacedRun{.make = makerOf(preset), .wasPaused = static_cast<bool>(preset.lesson)});
    run->book = NotebookKeeper::Book{};
    run->course = run->book->writer.addCourse({preset, {}});
    m_document.replaceWithRun(tr("Open a preset"), preset, true, run);
}

void OpenRun::open(const RunRecord& record, const QString& path) {
    const auto run = std::make_shared<DisplacedRun>(resumedRun(record));
    run->saved = {path, record.step, record.events.size()};
    run->book = {NotebookWriter(record)};
    m_document.replaceWithRun(tr("Open a run"), record.current(), true, run);
}

void OpenRun::recover(const RunRecord& record, std::shared_ptr<SafetyCopy> copy) {
    const auto run = std::make_shared<DisplacedRun>(resumedRun(record));
    run->book = {NotebookWriter(record)};
    run->copy = std::move(copy);
    run->isUnsaved = true;
    run->wasPaused = true;
    m_document.replaceWithRun(tr("Restore unsaved work"), record.current(), false, run);
}

void OpenRun::returnTo(const QString& text, const RunRecord& record) {
    Preset next = m_document.preset();
    next.seed = record.start.seed;
    next.parameters = record.current().parameters;
    const auto run = std::make_shared<DisplacedRun>(resumedRun(record));
    run->course = m_notebook->addCourse({record.start, record.events});
    m_document.editWithRun(text, std::move(next), run);
}

void OpenRun::restart(const QString& text, const Preset& next) {
    m_document.editWithRun(text, next, std::make_shared<DisplacedRun>(freshRun(next)));
}

void OpenRun::exchange(const Preset& before, const Edit& edit, bool continuesGesture) {
    DisplacedRun incoming = edit.displaced ? std::move(*edit.displaced) : freshRun(m_document.preset());
    const bool losesEdits = incoming.book && (edit.wasModified || m_notebook->hasUnsavedNotes());
    DisplacedRun outgoing{.make = std::make_shared<Worker::MakeRun>(),
                          .course = m_notebook->notebook().present,
                          .saved = m_saved,
                          .isUnsaved = losesEdits || wouldMissRun(),
                          .wasPaused = !m_session.transport().isRunning()};
    if (outgoing.isUnsaved) {
        if (edit.isUndo) {
            m_notebook->markDeparture(); // The next edit drops the redo step, but the notebook can rebuild the run.
        }
        Q_EMIT endingUnsaved(before, edit.isUndo);
        outgoing.copy = std::move(m_copy);
    }
    // Otherwise the copy stays, for the settings and notes that outlast the run.
    if (incoming.book || incoming.copy) {
        m_copy = incoming.copy;
    }
    m_saved = incoming.saved;
    m_awaitsUnsavedRun = incoming.isUnsaved;

    const bool pauses = incoming.wasPaused && !outgoing.wasPaused;
    if (pauses) {
        m_worker.setRunning(false); // Before the run is there, or it would take a step.
    }
    m_number = m_worker.start([make = incoming.make] { return (*make)(); },
                              [kept = outgoing.make](Worker::MakeRun make) { *kept = std::move(make); });
    if (incoming.book) {
        outgoing.book = m_notebook->exchange(std::move(*incoming.book));
    }
    if (incoming.course) {
        m_notebook->switchTo(*incoming.course, continuesGesture);
    }
    edit.displaced = std::make_shared<DisplacedRun>(std::move(outgoing));
    if (pauses) {
        m_session.transport().setRunning(false);
    }
}

const Preset& OpenRun::start() const {
    const Notebook& book = m_notebook->notebook();
    return book.courses.empty() ? m_document.preset() : book.courses[book.present].start; // A twin keeps no book.
}

bool OpenRun::hasUnsavedWork() const {
    return m_document.isModified() || m_notebook->hasUnsavedNotes() || wouldMissRun();
}

bool OpenRun::wouldMissRun() const {
    if (!m_session.showsOpenRun()) {
        return m_awaitsUnsavedRun;
    }
    if (!m_saved.path.isEmpty()) {
        return m_session.frame()->step > m_saved.step || m_session.events().size() > m_saved.events;
    }
    // Any run can be made again from its seed, but not quickly if it has evolved far or been handled much.
    constexpr int deedsWorthKeeping = 10;
    int deeds = 0;
    for (std::size_t index = m_saved.events; index < m_session.events().size() && deeds < deedsWorthKeeping; ++index) {
        deeds += m_session.events()[index].action != Event::setAction &&
                         beginsChange(m_document.model(), m_session.events()[index])
                     ? 1
                     : 0;
    }
    return deeds == deedsWorthKeeping || (m_session.frame()->step > m_saved.step &&
                                          m_session.frame()->evaluations >= m_session.ui().evaluationsWorthKeeping);
}

std::vector<int> OpenRun::stepsWithUnsavedRuns() const {
    std::vector<int> steps;
    for (int step = 0; step < m_document.undoStack().count(); ++step) {
        if (const DisplacedRun* run = m_document.displacedBy(step); run != nullptr && run->isUnsaved) {
            steps.push_back(step);
        }
    }
    return steps;
}

void OpenRun::bringBackUnsavedRun() {
    QUndoStack& stack = m_document.undoStack();
    const std::vector<int> steps = stepsWithUnsavedRuns();
    const auto ahead = std::lower_bound(steps.begin(), steps.end(), stack.index());
    if (!steps.empty()) {
        m_session.transport().setRunning(false);
        stack.setIndex(ahead != steps.begin() ? *std::prev(ahead) : *ahead + 1);
    }
}

} // namespace lifebench
