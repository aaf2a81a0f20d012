#include "ui/document/session.h"

#include "ui/document/model_ui.h"
#include "ui/document/notebook_keeper.h"
#include "ui/document/twin_keeper.h"

#include <QGuiApplication>
#include <QScopedValueRollback>

namespace lifebench {
namespace {

/// A little under a 60 Hz frame, so that a run at 60 steps a second shows every step.
constexpr qint64 newsMilliseconds = 14;
constexpr qint64 unwatchedNewsMilliseconds = 500;
/// Longer than the pause between the repeats of a key or the notches of a wheel.
constexpr int settlingMilliseconds = 250;

class EventCommand : public QUndoCommand {
public:
    EventCommand(const QString& text, std::function<void(bool undoing)> act)
        : QUndoCommand(text), m_act(std::move(act)) {}

    void redo() override { m_act(false); }
    void undo() override { m_act(true); }

private:
    std::function<void(bool)> m_act;
};

} // namespace

Session::Session(const ModelUi& ui, const Preset& preset)
    : m_ui(ui), m_document(preset), m_history({.columns = historyColumns(preset), .cells = {}}),
      m_twins(std::make_unique<TwinKeeper>(*this, m_worker)), m_worker([this] {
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
    m_settling.setInterval(settlingMilliseconds);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (QGuiApplication::mouseButtons() == Qt::NoButton) {
            m_settling.stop();
            m_worker.release();
        }
    });
    m_openRun.begin();
}

Session::Session(Session& original, const Preset& preset)
    : m_leader(original), m_ui(original.m_ui), m_document(preset),
      m_history({.columns = historyColumns(preset), .cells = {}}),
      m_twins(std::make_unique<TwinKeeper>(*this, m_worker)), m_worker([] {}) {
    const auto shareLook = [this] {
        Preset next = m_document.preset();
        next.view = m_leader.m_document.preset().view;
        m_document.edit({}, std::move(next));
    };
    shareLook();
    connect(&original.m_document, &Document::edited, this, shareLook);
}

Session::~Session() = default;

void Session::showTwin(const TwinState& twin, bool isFirst) {
    if (twin.preset.parameters != m_document.parameters()) {
        Preset next = m_document.preset();
        next.parameters = twin.preset.parameters;
        m_document.edit({}, std::move(next));
    }
    m_document.undoStack().clear();
    m_frame = twin.frame;
    m_history = twin.history;
    m_events = twin.events;
    if (isFirst) {
        Q_EMIT runReplaced();
    }
    Q_EMIT frameChanged();
}

void Session::perform(const Event& event) {
    m_lastGesture = Gesture::None;
    m_worker.post([event](Run& run) { run.apply(event); });
}

void Session::performUndoably(const QString& text, const Event& event, const Event& inverse) {
    m_document.undoStack().push(
        new EventCommand(text, [this, event, inverse](bool undoing) { perform(undoing ? inverse : event); }));
}

void Session::glide(Step steps, const std::function<void()>& edit) {
    const QScopedValueRollback gliding(m_glideSteps, steps);
    edit();
}

void Session::setWatched(bool watched) {
    if (!std::exchange(m_watched, watched) && watched && showsOpenRun()) {
        Q_EMIT frameChanged();
    }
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
        m_openRun.exchange(before, edit, continues);
    } else if (edit.gesture != Gesture::None && m_ui.rescores != nullptr &&
               m_ui.rescores(before.parameters, now.parameters)) {
        m_worker.hold({now.parameters, continues});
        m_settling.start();
    } else {
        m_worker.change({now.parameters, continues, m_glideSteps});
    }
}

void Session::collectNews() {
    m_sinceNews.start();
    Worker::News news = m_worker.take();
    m_transport.follow(news);
    if (!news.error.isEmpty()) {
        Q_EMIT failed(news.error);
    }
    if (news.runNumber != m_openRun.number()) {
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
    if (news.frame) {
        m_twins->follow(std::move(news.twin));
    }
    if (replaced) {
        notebook().arrive(news.firstStep, news.firstEvents);
        Q_EMIT runReplaced();
    }
    notebook().follow();
    if (news.frame && m_watched) {
        Q_EMIT frameChanged();
    }
    if (grew) {
        Q_EMIT historyChanged();
    }
}

} // namespace lifebench
