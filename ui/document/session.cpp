#include "ui/document/session.h"

#include "core/formats/own/run_file.h"
#include "core/support/files.h"
#include "ui/document/model_ui.h"
#include "ui/document/notebook_keeper.h"

#include <QScopedValueRollback>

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
    connect(&m_document, &Document::swapped, this, &Session::followEdit);
    m_notebook->switchTo(m_notebook->addCourse({preset, {}}), false);
    m_wantedRun = m_worker.start([preset] { return Run(preset); });
}

Session::~Session() = default;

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
            writeRun(path, record);
            *saved = {path, record.step, record.events.size()};
        },
        [this, saved, done, runNumber = m_wantedRun, written = m_document.preset(),
         notes = m_notebook->noteRevision()](const QString& error) {
            // What was edited or opened while the file was being written is still unsaved.
            if (error.isEmpty() && runNumber == m_wantedRun) {
                m_saved = *saved;
                m_notebook->setSavedRevision(notes);
                m_document.setSaved(written);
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
        new Deed(text, [this, event, inverse](bool undoing) { perform(undoing ? inverse : event); }));
}

void Session::glide(Step steps, const std::function<void()>& edit) {
    const QScopedValueRollback gliding(m_glideSteps, steps);
    edit();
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

void Session::stepGenerations(int count) {
    if (m_ui.stepsFor == nullptr) {
        step(count);
        return;
    }
    setRunning(false);
    const auto steps = std::make_shared<Step>(0);
    withRun([steps, count, stepsFor = m_ui.stepsFor](const Run& run) { *steps = stepsFor(count, run); },
            [this, steps](const QString& /*error*/) { step(*steps); });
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
        exchangeRun(before, edit, continues);
    } else {
        m_worker.post([parameters = now.parameters, continues, over = m_glideSteps](Run& run) {
            run.setParameters(parameters, continues, over);
        });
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
    m_frame = news.frame ? news.frame : m_frame;
    if (replaced) {
        m_notebook->arrive(news.firstStep, news.firstEvents);
        Q_EMIT runReplaced();
    }
    m_notebook->follow();
    if (news.frame && m_watched) {
        Q_EMIT frameChanged();
    }
    if (grew) {
        Q_EMIT historyChanged();
    }
}

} // namespace lifebench
