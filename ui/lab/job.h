#pragma once

#include "core/formats/lab/experiment_folder.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace lifebench::lab {

/// Runs the missing part of an experiment into its folder, in the background.
class Job : public QObject {
    Q_OBJECT
public:
    Job(const QString& folder, const Experiment& experiment);

    /// Abandons the runs under way. Those that have finished are already in the folder.
    ~Job() override;

    /// Holds the runs where they are.
    void setPaused(bool paused);
    [[nodiscard]] bool isPaused() const { return m_paused; }

    /// Returns at once; ended() follows.
    void cancel();

Q_SIGNALS:
    void runFinished(const std::shared_ptr<const lifebench::lab::RunResult>& result);
    void ended(const QString& error);

private:
    void work(const QString& path, const Experiment& experiment);

    Interrupt m_interrupt;
    std::mutex m_mutex;
    std::condition_variable m_resumed;
    bool m_paused = false;
    std::jthread m_thread;
};

} // namespace lifebench::lab
