#include "ui/shell/session.h"

#include "core/io/files.h"
#include "core/io/run_file.h"

namespace lifebench {
namespace {

/// A little under a 60 Hz frame, so that a run at 60 steps a second shows every step.
constexpr qint64 newsMilliseconds = 14;

class Deed : public QUndoCommand {
public:
    Deed(const QString& text, std::function<void(bool undoing)> act) : QUndoCommand(text), m_act(std::move(act)) {}

    void redo() override { m_act(false); }
    void undo() override { m_act(true); }

private:
    std::function<void(bool)> m_act;
};

} // namespace

Session::Session(const Preset& preset)
    : m_document(preset), m_history{.columns = historyColumns(preset), .cells = {}}, m_worker([this] {
          QMetaObject::invokeMethod(
              this,
              [this] {
                  m_newsTimer.start(static_cast<int>(std::max<qint64>(0, newsMilliseconds - m_sinceNews.elapsed())));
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

void Session::open(const Preset& preset) {
    m_document.replace(preset);
    restart();
}

void Session::open(RunRecord record, const QString& path) {
    m_document.replace(record.current());
    m_saved = {path, record.step, record.events.size()};
    m_wantedRun = m_worker.start([this, saved = std::move(record)](const std::optional<Run>& /*replaced*/) {
        m_shelved.reset();
        return Run(saved);
    });
}

void Session::restart() {
    start(Shelf::Clear);
}

void Session::start(Shelf use) {
    m_saved = {};
    m_wantedRun = m_worker.start([this, use, preset = m_document.preset()](std::optional<Run> replaced) {
        if (use == Shelf::TakeBack && m_shelved && m_shelved->current().seed == preset.seed &&
            m_shelved->current().parameters == preset.parameters) {
            return *std::exchange(m_shelved, std::nullopt);
        }
        // Restarting a run that an edit has only just restarted displaces nothing more.
        if (use == Shelf::Clear && (!replaced || replaced->step() > 0)) {
            m_shelved.reset();
        } else if (replaced && replaced->step() > (m_shelved ? m_shelved->step() : 0)) {
            m_shelved = std::move(replaced);
        }
        return Run(preset);
    });
}

bool Session::hasUnsavedWork() const {
    if (m_document.isModified() || m_shownRun != m_wantedRun || !m_frame) {
        return m_document.isModified();
    }
    if (!m_saved.path.isEmpty()) {
        return m_frame->step > m_saved.step || m_events.size() > m_saved.events;
    }
    // Any run can be made again from its seed, but an evolution that is well under way would be missed.
    constexpr double evaluationsWorthKeeping = 500;
    const qsizetype evaluations = m_history.columns.indexOf("evaluations");
    if (evaluations >= 0 && m_frame->step > m_saved.step && m_history.rowCount() > 0 &&
        m_history.row(m_history.rowCount() - 1)[static_cast<std::size_t>(evaluations)] >= evaluationsWorthKeeping) {
        return true;
    }
    return std::any_of(m_events.begin(), m_events.end(), [](const Event& event) {
        return event.action != Event::setAction && event.action != Event::budgetAction;
    });
}

void Session::save(const QString& path, const Preset& labelled, const std::function<void(const QString&)>& done) {
    const auto saved = std::make_shared<Saved>();
    withRun(
        [saved, path, labelled](const Run& run) {
            RunRecord record = run.record();
            record.start.name = labelled.name;
            record.start.notes = labelled.notes;
            record.start.view = labelled.view;
            writeFile(path, runFile(record));
            *saved = {path, record.step, record.events.size()};
        },
        [this, saved, done, runNumber = m_wantedRun, written = m_document.preset()](const QString& error) {
            // What was edited or opened while the file was being written is still unsaved.
            if (error.isEmpty() && runNumber == m_wantedRun) {
                m_saved = *saved;
                if (m_document.preset() == written) {
                    m_document.undoStack().setClean();
                }
                Q_EMIT controlsChanged();
            }
            done(error);
        });
}

void Session::perform(const Event& event) {
    m_worker.post([event](Run& run) { run.apply(event); });
}

void Session::performUndoably(const QString& text, const Event& event, const Event& inverse) {
    m_document.undoStack().push(new Deed(text, [this, event, inverse, run = m_wantedRun](bool undoing) {
        if (run == m_wantedRun) {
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
    m_worker.post([this, work = std::move(work), done = std::move(done)](Run& run) {
        QString message;
        try {
            work(run);
        } catch (const std::exception& error) {
            message = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(
            this, [done, message] { done(message); }, Qt::QueuedConnection);
    });
}

void Session::followEdit(const Preset& before, bool undoing) {
    const Preset& now = m_document.preset();
    const ParameterTable& table = now.model->info().parameters;
    const Changes changes = changesBetween(table, before.parameters, now.parameters);
    if (before.seed != now.seed || firstRestarting(table, changes) != nullptr) {
        start(undoing ? Shelf::TakeBack : Shelf::Keep);
    } else if (!changes.empty()) {
        m_worker.post([parameters = now.parameters](Run& run) { run.setParameters(parameters); });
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
    if (news.runNumber != m_wantedRun || news.historyColumns.isEmpty()) {
        return;
    }
    const bool replaced = std::exchange(m_shownRun, news.runNumber) != news.runNumber;
    if (replaced) {
        m_events.clear();
    }
    m_history.columns = news.historyColumns;
    m_history.cells.resize(news.historyOffset);
    m_history.cells.insert(m_history.cells.end(), news.historyCells.begin(), news.historyCells.end());
    m_events.insert(m_events.end(), news.events.begin(), news.events.end());
    if (replaced) {
        Q_EMIT runReplaced();
    }
    if (news.frame) {
        m_frame = std::move(news.frame);
        Q_EMIT frameChanged();
    }
    if (!news.historyCells.empty() || !news.events.empty()) {
        Q_EMIT historyChanged();
    }
}

} // namespace lifebench
