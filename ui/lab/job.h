#pragma once

#include "core/formats/lab/experiment_folder.h"
#include "core/lab/batch.h"

#include <QObject>

#include <future>

namespace lifebench::lab {

/// Runs the missing part of an experiment into its folder, in the background.
class Job : public QObject {
    Q_OBJECT
public:
    /// The `known` results are written into the folder, and not made again.
    Job(QString folder, Experiment experiment, Results known);

    /// Abandons the runs under way. Those that have finished are already in the folder.
    ~Job() override;

    /// Holds the runs where they are. A paused job has no thread.
    void setPaused(bool paused);
    [[nodiscard]] bool isPaused() const { return m_paused; }

    /// Returns at once; ended() follows.
    void cancel();

Q_SIGNALS:
    /// With all that the folder holds, which is more than was known if another program has added to it.
    void began(const lifebench::lab::Results& held);
    void runFinished(const std::shared_ptr<const lifebench::lab::RunResult>& result);
    void ended(const QString& error);

private:
    void launch();
    bool work();
    void stopped(bool finished, const QString& error);

    QString m_path;
    Experiment m_experiment;
    Results m_known;
    std::optional<ExperimentFolder> m_folder; ///< Like the batch, it belongs to the thread while that works.
    std::optional<Batch<RunResult>> m_batch;
    Interrupt m_cancelled;
    Interrupt m_halt; ///< To pause or to cancel.
    bool m_paused = false;
    bool m_resting = false;      ///< It is paused, and its thread has ended.
    std::future<void> m_working; ///< Its end waits for the thread, so it comes last.
};

} // namespace lifebench::lab
