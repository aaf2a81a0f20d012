#include "ui/lab/compare_window.h"

#include "core/lab/plan.h"
#include "core/text/time_left.h"
#include "ui/charts/export_dialog.h"
#include "ui/lab/experiment_files.h"
#include "ui/lab/job.h"
#include "ui/lab/results_panel.h"
#include "ui/widgets/background.h"
#include "ui/widgets/background_pool.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"

#include <QDateTime>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

namespace lifebench::lab {

CompareWindow::CompareWindow(PresetSource source, QString home, QWidget* parent)
    : QWidget(parent, Qt::Window), m_home(std::move(home)), m_setup(new SetupPanel(std::move(source))),
      m_resultsPanel(new ResultsPanel), m_problem(problemLabel(this)), m_status(new QLabel),
      m_progress(new QProgressBar) {
    setWindowTitle(tr("Compare – Lifebench"));
    resize(QSize(1280, 760).boundedTo(screen()->availableSize() - QSize(10, 40)));
    m_status->setObjectName("status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_progress->setAccessibleName(tr("Runs finished"));
    m_progress->setFormat(tr("%v of %m runs"));
    auto* left = new QVBoxLayout;
    left->addWidget(m_setup, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_problem, m_status, m_progress}) {
        widget->setFixedWidth(m_setup->width());
        left->addWidget(widget);
    }
    left->addLayout(createButtons());
    auto* row = new QHBoxLayout(this);
    row->addLayout(left);
    row->addWidget(m_resultsPanel, 1);

    m_analysisTimer.setSingleShot(true);
    m_analysisTimer.setInterval(150);
    connect(&m_analysisTimer, &QTimer::timeout, this, &CompareWindow::analyse);
    connect(&m_analysing, &QFutureWatcherBase::finished, this,
            [this] { m_resultsPanel->setAnalysis(m_analysing.result()); });
    connect(m_setup, &SetupPanel::changed, this, &CompareWindow::followSetup);
    connect(m_resultsPanel, &ResultsPanel::runChosen, this, &CompareWindow::openRun);
    const Experiment first = firstExperiment();
    m_setup->setExperiment(first);
    adopt(first, Results(first.runCount()), {});
    m_resultsPanel->setAnalysis(std::make_shared<const Analysis>(m_experiment, m_results));
    m_start->setFocus();
    m_wasUsed = false;
}

CompareWindow::~CompareWindow() = default;

QLayout* CompareWindow::createButtons() {
    auto* grid = new QGridLayout;
    const auto add = [&](int row, int column, const QString& text, const QString& help,
                         const std::function<void()>& work) {
        QPushButton* button = pushButton(text, help, this, work);
        grid->addWidget(button, row, column);
        return button;
    };
    m_start = add(0, 0, tr("Start"), tr("Start, pause or resume. The main window stays usable meanwhile."),
                  [this] { startOrPause(); });
    m_start->setStyleSheet("font-weight: bold");
    m_cancel = add(0, 1, tr("Cancel"), tr("Stop. The finished runs are kept, and it can be resumed."),
                   [this] { m_job->cancel(); });
    QPushButton* openButton = add(1, 0, tr("Open…"), tr("Open the experiment.json of an experiment."), [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Open an Experiment"), QFileInfo(m_home).isDir() ? m_home : QString(), tr("Experiments (*.json)"));
        if (!path.isEmpty()) {
            open(path);
        }
    });
    m_needIdle = {openButton, add(1, 1, tr("Save As…"),
                                  tr("Keep the experiment, with its finished runs, in a folder of your choice."),
                                  [this] { saveAs(); })};
    m_needResults = {
        add(2, 0, tr("Export Chart…"), tr("Save or copy charts, over a preview."),
            [this] {
                auto* dialog = new ExportDialog(m_resultsPanel->analysis()->figure(),
                                                m_resultsPanel->shownCharts().mid(0, 1), this);
                dialog->setAttribute(Qt::WA_DeleteOnClose);
                dialog->open();
            }),
        add(2, 1, tr("Export All…"),
            tr("Write every chart, the tables, the champions and an HTML report into a folder."),
            [this] { exportEverything(); }),
    };
    return grid;
}

void CompareWindow::followSetup() {
    m_wasUsed = true;
    m_setupWasEdited = true;
    m_problem->hide();
    try {
        m_planned = m_setup->experiment();
        // Results stay on show until another experiment is started.
        if (finishedCount(m_results) == 0) {
            adopt(*m_planned, Results(m_planned->runCount()), {});
        }
    } catch (const InputError& error) {
        m_planned.reset();
        m_problem->setText(asSentence(error.message()));
        m_problem->show();
    }
    refreshControls();
}

void CompareWindow::adopt(const Experiment& experiment, Results results, const QString& folder) {
    m_wasUsed = true;
    m_experiment = experiment;
    m_planned = m_experiment;
    m_results = std::move(results);
    m_folder = folder;
    m_setupWasEdited = false;
    m_problem->hide();
    m_analysisTimer.start();
    refreshControls();
}

void CompareWindow::open(const QString& path) {
    const auto stored = std::make_shared<StoredExperiment>();
    const std::optional<QString> folder = experimentFolderAt(path);
    runInBackground(
        this, tr("Opening…"), [stored, path] { *stored = readExperiment(path); },
        [this, stored, folder](const QString& error) {
            if (!error.isEmpty() || m_job) {
                showError(this, tr("The experiment was not opened."),
                          m_job ? tr("Another is running; cancel it first") : error);
                return;
            }
            m_setup->setExperiment(stored->experiment);
            // A shard's runs are taken over into a new folder when it is resumed, so the shard stays as it is.
            adopt(stored->experiment, stored->results,
                  stored->shard == Shard() ? folder.value_or(QString()) : QString());
        });
}

bool CompareWindow::canResume() const {
    const std::size_t finished = finishedCount(m_results);
    return !m_setupWasEdited && finished > 0 && finished < m_results.size() && m_experiment.engine == engineRevision;
}

void CompareWindow::startOrPause() {
    if (m_job) {
        m_job->setPaused(!m_job->isPaused());
    } else {
        if (!canResume() && finishedCount(m_results) > 0) {
            Experiment next = m_planned.value();
            next.engine = engineRevision;
            adopt(next, Results(next.runCount()), {});
        }
        attempt(this, tr("The experiment was not started."), [this] { startJob(); });
    }
    m_sinceStart.start();
    m_finishedAtStart = finishedCount(m_results);
    refreshControls();
}

void CompareWindow::startJob() {
    m_wasUsed = true;
    if (m_folder.isEmpty()) {
        const QString folder = m_home + u'/' + QDateTime::currentDateTime().toString("yyyy-MM-dd-hhmmss-zzz-") +
                               fileStem(m_experiment.preset.name);
        writeExperimentFolder(folder, {m_experiment, {}, m_results});
        m_folder = folder;
    }
    Q_EMIT folderUsed(m_folder + "/experiment.json");
    m_job = std::make_unique<Job>(m_folder, m_experiment);
    connect(m_job.get(), &Job::runFinished, this, [this](const std::shared_ptr<const RunResult>& result) {
        m_results[result->run] = result;
        if (!m_analysisTimer.isActive()) {
            m_analysisTimer.start();
        }
    });
    connect(m_job.get(), &Job::ended, this, [this](const QString& error) {
        m_job.release()->deleteLater();
        if (!error.isEmpty()) {
            showError(this, tr("The experiment has stopped."), error);
        }
        analyse();
    });
}

void CompareWindow::saveAs() {
    const QString folder = askForEmptyFolder(this, tr("Choose a Folder for the Experiment"), m_experiment.preset.name);
    if (!folder.isEmpty() && attempt(this, tr("The experiment was not saved."), [&] {
            writeExperimentFolder(folder, {m_experiment, {}, m_results});
        })) {
        m_folder = folder;
        Q_EMIT folderUsed(folder + "/experiment.json");
        refreshControls();
        m_status->setText(tr("Saved in %1.").arg(folder));
    }
}

void CompareWindow::exportEverything() {
    const std::shared_ptr<const Analysis> analysis = m_resultsPanel->analysis(); // A newer one may arrive meanwhile.
    const QString folder = askForEmptyFolder(this, tr("Choose a Folder for the Export"), m_experiment.preset.name);
    if (!folder.isEmpty() && exportWithProgress(this, *analysis, folder)) {
        m_status->setText(tr("Exported to %1.").arg(folder));
    }
}

void CompareWindow::openRun(std::size_t run) {
    const auto record = std::make_shared<RunRecord>();
    const auto interrupt = std::make_shared<Interrupt>();
    runInBackground(
        this, tr("Making the run again…"),
        [record, interrupt, run, experiment = m_resultsPanel->analysis()->experiment] {
            *record = rerun(experiment, run, *interrupt);
        },
        [this, record](const QString& error) {
            if (error.isEmpty()) {
                Q_EMIT runOpened(*record);
            } else {
                showError(this, tr("The run was not opened."), error);
            }
        },
        interrupt);
}

void CompareWindow::analyse() {
    refreshControls();
    if (m_analysing.isRunning()) {
        m_analysisTimer.start();
        return;
    }
    m_analysing.setFuture(inBackground([experiment = m_experiment, results = m_results] {
        return std::make_shared<const Analysis>(experiment, results);
    }));
}

void CompareWindow::refreshControls() {
    const std::size_t finished = finishedCount(m_results);
    const bool running = m_job && !m_job->isPaused();
    const QString idleText = m_job || canResume() ? tr("Resume") : tr("Start");
    m_start->setText(running ? tr("Pause") : idleText);
    m_start->setEnabled(m_job || m_planned);
    m_cancel->setEnabled(m_job != nullptr);
    m_setup->widget()->setEnabled(!m_job);
    for (QPushButton* button : std::as_const(m_needIdle)) {
        button->setEnabled(!m_job);
    }
    for (QPushButton* button : std::as_const(m_needResults)) {
        button->setEnabled(finished > 0);
    }
    m_progress->setRange(0, static_cast<int>(m_results.size()));
    m_progress->setValue(static_cast<int>(finished));

    QStringList status;
    if (running && finished > m_finishedAtStart) {
        const double share = static_cast<double>(finished - m_finishedAtStart) /
                             static_cast<double>(m_results.size() - m_finishedAtStart);
        status << tr("Running: %1.").arg(timeLeft(m_sinceStart.elapsed(), share));
    } else if (m_planned) {
        status << tr("Arms: %L1. Runs: %L2.").arg(m_planned->armCount()).arg(m_planned->runCount());
    }
    if (m_planned && !m_job) {
        status += designWarnings(*m_planned);
    }
    if (!m_folder.isEmpty() && !running) {
        status << tr("The results are saved; File > Open Recent finds them again.");
    }
    m_status->setText(status.join(u' '));
    m_status->setToolTip(plainToolTip(m_folder));
}

} // namespace lifebench::lab
