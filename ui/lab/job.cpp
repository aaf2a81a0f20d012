#include "ui/lab/job.h"

#include "core/lab/runner.h"

namespace lifebench::lab {

Job::Job(QString folder, Experiment experiment, Results known)
    : m_path(std::move(folder)), m_experiment(std::move(experiment)), m_known(std::move(known)) {
    launch();
}

Job::~Job() {
    m_cancelled.request();
    m_halt.request();
}

void Job::launch() {
    m_resting = false;
    m_halt.clear();
    m_working = std::async(std::launch::async, [this] {
        bool finished = true;
        QString message;
        try {
            withThreads(0, [&] { finished = work(); });
        } catch (const std::exception& error) {
            // Cancelling while the folder is being read is no failure.
            message = m_cancelled.requested() && !m_folder ? QString() : QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(
            this, [this, finished, message] { stopped(finished, message); }, Qt::QueuedConnection);
    });
}

bool Job::work() {
    if (!m_folder) {
        m_folder.emplace(m_path, m_experiment, Shard(), Takeover::Extend, m_cancelled);
        for (const std::size_t run : m_folder->stored().missingRuns()) {
            if (m_known[run]) {
                m_folder->add(m_known[run]);
            }
        }
        m_batch = batchOf(m_experiment, m_folder->stored().missingRuns());
        QMetaObject::invokeMethod(
            this, [this, held = m_folder->stored().results] { Q_EMIT began(held); }, Qt::QueuedConnection);
    }
    const bool finished = m_batch->run(m_halt, [this](RunResult run) {
        const auto result = std::make_shared<const RunResult>(std::move(run));
        m_folder->add(result);
        QMetaObject::invokeMethod(
            this, [this, result] { Q_EMIT runFinished(result); }, Qt::QueuedConnection);
    });
    m_folder->writeTables();
    return finished;
}

void Job::stopped(bool finished, const QString& error) {
    if (finished || m_cancelled.requested()) {
        m_folder.reset();
        Q_EMIT ended(error);
    } else if (m_paused) {
        m_resting = true;
    } else {
        launch();
    }
}

void Job::setPaused(bool paused) {
    m_paused = paused;
    if (paused) {
        m_halt.request();
    } else if (m_resting) {
        launch();
    }
}

void Job::cancel() {
    m_cancelled.request();
    m_halt.request();
    m_paused = false;
    if (std::exchange(m_resting, false)) {
        QMetaObject::invokeMethod(
            this, [this] { stopped(false, {}); }, Qt::QueuedConnection);
    }
}

} // namespace lifebench::lab
