#pragma once

#include "core/lab/runner.h"
#include "ui/lab/setup_panel.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

class QProgressBar;
class QPushButton;

namespace lifebench::lab {

class Analysis;
class Job;
class ResultsPanel;

/// Lab > Compare. Every experiment that is started gets a folder of its own, so no finished run is ever lost.
class CompareWindow : public QWidget {
    Q_OBJECT
public:
    /// New experiments go into folders under `home`.
    CompareWindow(PresetSource source, QString home, QWidget* parent);
    ~CompareWindow() override;

    /// An experiment's folder, or a file that describes one. A refusal is shown, and changes nothing.
    void open(const QString& path);

    [[nodiscard]] const QString& folder() const { return m_folder; }

    /// Whether it holds nothing of the user's.
    [[nodiscard]] bool isUntouched() const { return !m_wasUsed; }

Q_SIGNALS:
    void runOpened(const lifebench::RunRecord& record);
    /// With the path of its experiment.json.
    void folderUsed(const QString& path);

private:
    QLayout* createButtons();
    void followSetup();
    void adopt(const Experiment& experiment, Results results, const QString& folder);
    void startOrPause();
    void startJob();
    void saveAs();
    void exportEverything();
    void openRun(std::size_t run);
    [[nodiscard]] bool canResume() const;
    void analyse();
    void refreshControls();

    QString m_home;
    bool m_wasUsed = false;
    SetupPanel* m_setup;
    ResultsPanel* m_resultsPanel;
    QLabel* m_problem;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_start = nullptr;
    QPushButton* m_cancel = nullptr;
    QList<QPushButton*> m_needIdle;
    QList<QPushButton*> m_needResults;

    std::optional<Experiment> m_planned; ///< What the set-up says; unset while that has a fault.
    bool m_setupWasEdited = false;       ///< Since the experiment below was started or opened.
    Experiment m_experiment;
    Results m_results;
    QString m_folder;
    std::unique_ptr<Job> m_job;
    QElapsedTimer m_sinceStart;
    std::size_t m_finishedAtStart = 0;
    QTimer m_analysisTimer;
    QFutureWatcher<std::shared_ptr<const Analysis>> m_analysing;
};

} // namespace lifebench::lab
