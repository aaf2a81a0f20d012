#include "ui/document/session.h"

#include "core/formats/own/run_file.h"
#include "core/support/files.h"
#include "ui/document/notebook_keeper.h"

namespace lifebench {
namespace {

/// A little under a 60 Hz frame, so that a run at 60 steps a second shows every step.
constexpr qint64 newsMilliseconds = 14;
constexpr qint64 unwatchedNewsMilliseconds = 500;

class Deed : public QUndoCommand {
public:
    Deed(const QString& text, std::function<void(bool undoing)> act) : QUndoCommand(text), m_act(std::move(act)) {}

    void redo() override { m_act(false); }
    void undo() override { m_act(true); }

private:
    std::function<void(bool)> m_act;
};

} // namespace

struct DisplacedRun {
    Worker::MakeRun make; ///< Once the worker knows of it, only the worker's thread touches it.
    std::size_t course;
    Session::Saved saved;
};

Session::Session(const ModelUi& ui, const Preset& preset)
    : m_ui(ui), m_document(preset), m_history({.columns = historyColumns(preset), .cells = {}}),
      m_notebook(std::make_unique<NotebookKeeper>(*this)), m_worker([this] {
          QMetaObject::invokeMethod(
              this,
              [this] {
                  const qint64 period = m_watched ? newsMilliseconds : unwatchedNewsMilliseconds;
                  m_newsTimer.start(static_cast<int>(std::max<qint64>(0, period - m_sinceNews.elapsed())));
              },
              Qt::QueuedConnection);
      }) {
    m_sinceNews.start();
    m_newsTimer.setSingleShot(true);
    m_newsTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_newsTimer, &QTimer::timeout, this, &Session::collectNews);
    connect(&m_document, &Document::edited, this, &Session::followEdit);
    restart();
}

Session::~Session() = default;

void Session::open(const Preset& preset) {
    m_notebook->clear();
    m_document.replace(preset);
    restart();
}

void Session::open(RunRecord record, const QString& path) {
    m_notebook->open(record);
    m_document.replace(record.current());
    m_saved = {path, record.step, record.events.size()};
    m_lastGesture = Gesture::None;
    record.notebook = {};
    m_wantedRun = m_worker.start([saved = std::move(record)] { return Run(saved); });
}

void Session::returnTo(const QString& text, RunRecord record) {
    Preset next = m_document.preset();
    next.seed = record.start.seed;
    next.parameters = record.current().parameters;
    const std::size_t course = m_notebook->addCourse({record.start, record.events});
    m_document.editWithRun(
        text, std::move(next),
        std::make_shared<DisplacedRun>(DisplacedRun{[moment = std::move(record)] { return Run(moment); }, course, {}}));
}

void Session::restart() {
    m_lastGesture = Gesture::None;
    start({}, {});
}

void Session::restartKeepingHandwork(const QString& text) {
    if (m_shownRun != m_wantedRun || !holdsHandwork()) {
        restart();
        return;
    }
    const Preset& preset = m_document.preset();
    m_document.editWithRun(text, preset,
                           std::make_shared<DisplacedRun>(DisplacedRun{
                               [preset] { return Run(preset); }, m_notebook->addCourse({preset, {}}), {}}));
}

void Session::start(const std::shared_ptr<DisplacedRun>& incoming, const std::shared_ptr<DisplacedRun>& outgoing,
                    bool continuesGesture) {
    std::function<void(Worker::MakeRun)> keep;
    if (outgoing) {
        *outgoing = {{}, m_notebook->notebook().present, m_saved};
        keep = [outgoing](Worker::MakeRun make) { outgoing->make = std::move(make); };
    }
    const Preset& preset = m_document.preset();
    m_saved = incoming ? incoming->saved : Saved();
    m_notebook->switchTo(incoming ? incoming->course : m_notebook->addCourse({preset, {}}), continuesGesture);
    m_wantedRun =
        m_worker.start([incoming, preset] { return incoming ? incoming->make() : Run(preset); }, std::move(keep));
}

bool Session::hasUnsavedWork() const {
    if (m_document.isModified() || m_notebook->hasUnsavedNotes()) {
        return true;
    }
    if (m_shownRun != m_wantedRun || !m_frame) {
        return false;
    }
    if (!m_saved.path.isEmpty()) {
        return m_frame->step > m_saved.step || m_events.size() > m_saved.events;
    }
    // Any run can be made again from its seed, but an evolution that is well under way would be missed.
    constexpr std::int64_t evaluationsWorthKeeping = 500;
    if (m_frame->step > m_saved.step && m_frame->evaluations >= evaluationsWorthKeeping) {
        return true;
    }
    return holdsHandwork();
}

bool Session::holdsHandwork() const {
    return std::any_of(m_events.begin(), m_events.end(), [](const Event& event) {
        return event.action != Event::setAction && event.action != Event::budgetAction;
    });
}

std::function<RunRecord(const Run&)> Session::recorder(const Preset& labelled) const {
    return [labelled, notebook = m_notebook->toSave()](const Run& run) {
        RunRecord record = run.record();
        record.start.name = labelled.name;
        record.start.notes = labelled.notes;
        record.start.view = labelled.view;
        record.notebook = notebook;
        return record;
    };
}

void Session::snapshot(const Preset& labelled, const std::function<void(const RunRecord&)>& done) {
    const auto record = std::make_shared<RunRecord>();
    m_worker.postPatiently([record, recordOf = recorder(labelled)](const Run& run) { *record = recordOf(run); },
                           onThisThread([record, done](const QString& error) {
                               if (error.isEmpty()) {
                                   done(*record);
                               }
                           }));
}

void Session::save(const QString& path, const Preset& labelled, const std::function<void(const QString&)>& done) {
    const auto saved = std::make_shared<Saved>();
    withRun(
        [saved, path, recordOf = recorder(labelled)](const Run& run) {
            const RunRecord record = recordOf(run);
            writeFile(path, runFile(record));
            *saved = {path, record.step, record.events.size()};
        },
        [this, saved, done, runNumber = m_wantedRun, written = m_document.preset(),
         notes = m_notebook->noteRevision()](const QString& error) {
            // What was edited or opened while the file was being written is still unsaved.
            if (error.isEmpty() && runNumber == m_wantedRun) {
                m_saved = *saved;
                m_notebook->setSavedRevision(notes);
                if (m_document.preset() == written) {
                    m_document.undoStack().setClean();
                }
                Q_EMIT controlsChanged();
            }
            done(error);
        });
}

void Session::perform(const Event& event) {
    m_lastGesture = Gesture::None;
    m_worker.post([event](Run& run) { run.apply(event); });
}

void Session::performUndoably(const QString& text, const Event& event, const Event& inverse) {
    m_document.undoStack().push(
        new Deed(text, [this, event, inverse, course = m_notebook->notebook().present](bool undoing) {
            if (course == m_notebook->notebook().present) {
                perform(undoing ? inverse : event);
            }
        }));
}

void Session::setRunning(bool running) {
    m_running = running;
    m_stepping = false;
    m_worker.setRunning(m_running && !m_suspended);
    Q_EMIT controlsChanged();
}

void Session::setSuspended(bool suspended) {
    m_suspended = suspended;
    m_stepping = false;
    m_worker.setRunning(m_running && !m_suspended);
}

void Session::setWatched(bool watched) {
    if (!std::exchange(m_watched, watched) && watched && m_frame && m_shownRun == m_wantedRun) {
        Q_EMIT frameChanged();
    }
}

void Session::step(Step count) {
    if (m_running) {
        setRunning(false);
    }
    m_worker.addSteps(count);
    m_stepping = true;
    Q_EMIT controlsChanged();
}

void Session::setPace(double pace) {
    m_pace = pace;
    m_worker.setPace(pace);
    Q_EMIT controlsChanged();
}

void Session::withRun(std::function<void(Run&)> work, std::function<void(const QString&)> done) {
    m_worker.post(std::move(work), onThisThread(std::move(done)));
}

Worker::Answer Session::onThisThread(Worker::Answer answer) {
    return [this, answer = std::move(answer)](const QString& error) {
        QMetaObject::invokeMethod(
            this, [answer, error] { answer(error); }, Qt::QueuedConnection);
    };
}

void Session::followEdit(const Preset& before, const Edit& edit) {
    const Preset& now = m_document.preset();
    const ParameterTable& table = now.model->info().parameters;
    const Changes changes = changesBetween(table, before.parameters, now.parameters);
    const bool restarts = edit.displaced || before.seed != now.seed || firstRestarting(table, changes) != nullptr;
    if (!restarts && changes.empty()) {
        return;
    }
    const bool continues = std::exchange(m_lastGesture, edit.gesture) == edit.gesture && edit.gesture != Gesture::None;
    if (restarts) {
        const std::shared_ptr<DisplacedRun> incoming = std::exchange(edit.displaced, std::make_shared<DisplacedRun>());
        start(incoming, edit.displaced, continues);
    } else {
        m_worker.post([parameters = now.parameters, continues](Run& run) { run.setParameters(parameters, continues); });
    }
}

void Session::collectNews() {
    m_sinceNews.start();
    Worker::News news = m_worker.take();
    if (!news.error.isEmpty()) {
        setRunning(false);
        Q_EMIT failed(news.error);
    }
    if (m_stepping && !news.owesSteps) {
        m_stepping = false;
        Q_EMIT controlsChanged();
    }
    if (news.runNumber != m_wantedRun) {
        return;
    }
    const bool replaced = std::exchange(m_shownRun, news.runNumber) != news.runNumber;
    const bool grew = news.history || !news.events.empty();
    if (replaced) {
        m_events.clear();
    }
    if (news.history) {
        m_history = std::move(*news.history);
    }
    m_events.insert(m_events.end(), news.events.begin(), news.events.end());
    if (replaced) {
        m_notebook->arrive(news.firstStep, news.firstEvents);
        Q_EMIT runReplaced();
    }
    m_frame = news.frame ? news.frame : m_frame;
    m_notebook->follow();
    if (news.frame && m_watched) {
        Q_EMIT frameChanged();
    }
    if (grew) {
        Q_EMIT historyChanged();
    }
}

} // namespace lifebench
