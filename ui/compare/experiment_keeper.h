#pragma once

#include "core/lab/verdict/stock.h"
#include "ui/compare/analysis/analysis.h"
#include "ui/widgets/tasks/task.h"
#include "ui/widgets/tasks/throttle.h"

#include <QElapsedTimer>

namespace lifebench::lab {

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
    [[nodiscard]] Tally tally() const { return m_tally; }
    [[nodiscard]] bool isTuning() const;
    [[nodiscard]] const Question& question() const { return m_question; }
    [[nodiscard]] const QString& home() const { return m_home; }
    [[nodiscard]] const QString& folder() const { return m_folder; }

    /// What is on show. An outside table stands beside the experiment if it stands for one of its metrics, and else in
    /// its place.
    [[nodiscard]] Study study() const;
    [[nodiscard]] const std::shared_ptr<const OutsideTable>& table() const { return m_table; }
    [[nodiscard]] bool showsTableAlone() const { return m_table && m_table->standsFor.isEmpty(); }

    /// Null while nothing runs.
    [[nodiscard]] Job* job() const { return m_running.job(); }

    /// "about 40 s left"; empty until that can be told.
    [[nodiscard]] QString timeToGo() const;

    /// Shows another experiment, and keeps as much of the question as it can be asked. `folder` may be empty.
    void show(Study study, const QString& folder);

    /// Null takes it away. The experiment is kept either way.
    void setTable(std::shared_ptr<const OutsideTable> table);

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
    /// Fits the question, whose control was chosen in `before`, to what is now on show.
    void carryQuestion(const Study& before, const Question& asked);
    void runJob();
    /// Takes what the job has worked out. The names and the metric may have changed since it began, and stay.
    void takeStock(const Study& stock);

    QString m_home;
    Experiment m_experiment;
    Results m_results;
    Looks m_looks;
    Tuning m_tuning;
    Tally m_tally;
    std::shared_ptr<const OutsideTable> m_table;
    Question m_question;
    QString m_folder;
    QElapsedTimer m_sinceStart;
    std::size_t m_finishedAtStart = 0;
    Throttle m_whileRunning;
    Task m_running{[this](const QString& error) { Q_EMIT failed(tr("The experiment has stopped."), error); }};
    Task m_analysing{[this](const QString& error) { Q_EMIT failed(tr("The results were not analysed."), error); }};
};

} // namespace lifebench::lab
