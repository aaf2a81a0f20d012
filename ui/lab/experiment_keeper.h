#pragma once

#include "ui/lab/analysis.h"
#include "ui/widgets/throttle.h"

#include <QElapsedTimer>
#include <QFutureWatcher>

namespace lifebench::lab {

class Job;

/// The experiment on show: its runs, its folder, the job that adds to them, and their analysis. It has no widgets, so
/// it outlives a change of language.
class ExperimentKeeper : public QObject {
    Q_OBJECT
public:
    /// New experiments go into folders under `home`.
    explicit ExperimentKeeper(QString home);
    ~ExperimentKeeper() override;

    [[nodiscard]] const Experiment& experiment() const { return m_experiment; }
    [[nodiscard]] const Results& results() const { return m_results; }
    [[nodiscard]] const Question& question() const { return m_question; }
    [[nodiscard]] const QString& home() const { return m_home; }
    [[nodiscard]] const QString& folder() const { return m_folder; }

    /// Null while nothing runs.
    [[nodiscard]] Job* job() const { return m_job.get(); }

    /// "about 40 s left"; empty until that can be told.
    [[nodiscard]] QString timeToGo() const;

    /// Shows another experiment, and keeps as much of the question as it can be asked. `folder` may be empty.
    void show(Experiment experiment, Results results, const QString& folder);

    /// Takes `planned` with the runs that are valid for it, and makes the others. If that leaves out a finished run,
    /// it gets a new folder, so that nothing is lost.
    void start(const Experiment& planned);
    void setPaused(bool paused);

    void ask(const Question& question);

    void retitle(const QString& name);

    /// It has been written there.
    void moveTo(const QString& folder);

    /// Makes the analysis again, in the background.
    void analyse();

Q_SIGNALS:
    void replaced();
    void progressed();
    void stopped();
    void analysed(const std::shared_ptr<const lifebench::lab::Analysis>& analysis);
    void failed(const QString& outcome, const QString& cause);
    /// With the path of its experiment.json.
    void folderUsed(const QString& path);

private:
    struct Answer {
        std::shared_ptr<const Analysis> analysis;
        QString error;
    };

    void runJob();
    void takeAnswer();

    QString m_home;
    Experiment m_experiment;
    Results m_results;
    Question m_question;
    QString m_folder;
    std::unique_ptr<Job> m_job;
    QElapsedTimer m_sinceStart;
    std::size_t m_finishedAtStart = 0;
    Throttle m_whileRunning;
    QFutureWatcher<Answer> m_analysing;
    bool m_isAnalysing = false;
    bool m_isOutdated = false; ///< Something has changed since the analysis under way began.
};

} // namespace lifebench::lab
