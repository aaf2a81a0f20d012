#include "ui/shell/session.h"

namespace lifebench {
namespace {

/// A little under a 60 Hz frame, so that a run at 60 steps a second shows every step.
constexpr qint64 newsMilliseconds = 14;

} // namespace

Session::Session(const Preset& preset)
    : m_document(preset), m_history{.columns = historyColumns(*preset.model), .cells = {}}, m_worker([this] {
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

void Session::open(RunRecord record) {
    m_document.replace(record.current());
    m_wantedRun = m_worker.start([saved = std::move(record)] { return Run(saved); });
}

void Session::restart() {
    m_wantedRun = m_worker.start([preset = m_document.preset()] { return Run(preset); });
}

void Session::setRunning(bool running) {
    m_running = running;
    m_worker.setRunning(m_running && !m_suspended);
    Q_EMIT controlsChanged();
}

void Session::setSuspended(bool suspended) {
    m_suspended = suspended;
    m_worker.setRunning(m_running && !m_suspended);
}

void Session::step(Step count) {
    if (m_running) {
        setRunning(false);
    }
    m_worker.addSteps(count);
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

void Session::followEdit(const Preset& before) {
    const Preset& now = m_document.preset();
    const ParameterTable& table = now.model->info().parameters;
    const Changes changes = changesBetween(table, before.parameters, now.parameters);
    if (before.seed != now.seed || firstRestarting(table, changes) != nullptr) {
        restart();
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
    if (news.runNumber != m_wantedRun) {
        return;
    }
    const bool replaced = std::exchange(m_shownRun, news.runNumber) != news.runNumber;
    if (replaced) {
        m_events.clear();
    }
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
