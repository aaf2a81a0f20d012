#include "ui/lab/job.h"

#include "core/support/parallel.h"

namespace lifebench::lab {

Job::Job(const QString& folder, const Experiment& experiment)
    : m_thread([this, folder, experiment] {
          QString message;
          try {
              withThreads(0, [&] { work(folder, experiment); });
          } catch (const std::exception& error) {
              message = QString::fromUtf8(error.what());
          }
          QMetaObject::invokeMethod(
              this, [this, message] { Q_EMIT ended(message); }, Qt::QueuedConnection);
      }) {}

Job::~Job() {
    cancel();
}

void Job::work(const QString& path, const Experiment& experiment) {
    ExperimentFolder folder(path, experiment);
    const auto keep = [&](RunResult finished) {
        const auto result = std::make_shared<const RunResult>(std::move(finished));
        folder.add(result);
        QMetaObject::invokeMethod(
            this, [this, result] { Q_EMIT runFinished(result); }, Qt::QueuedConnection);
    };
    const auto waitWhilePaused = [this] {
        std::unique_lock lock(m_mutex);
        m_resumed.wait(lock, [this] { return !m_paused; });
    };
    runAll(experiment, folder.stored().missingRuns(), {m_interrupt, keep, waitWhilePaused});
    folder.writeTables();
}

void Job::setPaused(bool paused) {
    const std::scoped_lock lock(m_mutex);
    m_paused = paused;
    m_resumed.notify_all();
}

void Job::cancel() {
    m_interrupt.request();
    setPaused(false);
}

} // namespace lifebench::lab
