// The part of the Compare window that opens, saves and exports.

#include "core/formats/own/built_ins.h"
#include "core/lab/runner.h"
#include "ui/lab/compare_window.h"
#include "ui/lab/experiment_files.h"
#include "ui/lab/ready_studies.h"
#include "ui/lab/results_panel.h"
#include "ui/widgets/background.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace lifebench::lab {

QLayout* CompareWindow::createFileButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const auto add = [&](const QString& text, const QString& help, const std::function<void()>& work) {
        QToolButton* button = textButton(text, help);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, work);
        return button;
    };
    QToolButton* studies = add(tr("Studies"), tr("Experiments that are ready to start."), [] {});
    studies->setObjectName("studies");
    studies->setPopupMode(QToolButton::InstantPopup);
    studies->setMenu(new QMenu(studies));
    studies->menu()->setToolTipsVisible(true);
    for (const Experiment& study : readyStudies()) {
        QAction* entry = studies->menu()->addAction(shownText(study.preset.name), this,
                                                    [this, study] { adopt(study, Results(study.runCount()), {}); });
        entry->setToolTip(plainToolTip(shownText(study.preset.notes)));
    }
    QToolButton* opener = add(tr("Open…"), tr("Open the experiment.json of an experiment."), [this] {
        const QString& home = m_keeper.home();
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Open an Experiment"), QFileInfo(home).isDir() ? home : QString(), tr("Experiments (*.json)"));
        if (!path.isEmpty()) {
            open(path);
        }
    });
    m_needIdle = {studies, opener,
                  add(tr("Save As…"), tr("Keep the experiment, with its finished runs, in a folder of your choice."),
                      [this] { saveAs(); })};
    m_exportAll =
        add(tr("Export All…"), tr("Write every chart, the tables, the champions and an HTML report into a folder."),
            [this] { exportEverything(); });
    return row;
}

void CompareWindow::open(const QString& path) {
    const auto stored = std::make_shared<StoredExperiment>();
    const auto interrupt = std::make_shared<Interrupt>();
    const std::optional<QString> folder = experimentFolderAt(path);
    runInBackground(
        this, tr("Opening…"), [stored, path, interrupt] { *stored = readExperiment(path, *interrupt); },
        [this, stored, folder](const QString& error) {
            if (!error.isEmpty() || m_keeper.job() != nullptr) {
                showError(this, tr("The experiment was not opened."),
                          error.isEmpty() ? tr("Another is running; cancel it first") : error);
                return;
            }
            // A shard's runs are taken over into a new folder when it is resumed, so the shard stays as it is.
            adopt(stored->experiment, stored->results,
                  stored->shard == Shard() ? folder.value_or(QString()) : QString());
        },
        interrupt);
}

void CompareWindow::editNames() {
    auto* dialog = new NamesDialog(m_keeper.experiment(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_holdsWork = true;
        m_setup->addNames(dialog->names());
        m_keeper.show(withNames(m_keeper.experiment(), dialog->names()), m_keeper.results(), folder());
        if (!folder().isEmpty()) {
            writeInBackground(
                this, tr("The names were not saved."),
                [path = folder(), renamed = m_keeper.experiment()] {
                    writeExperimentFolder(path, {renamed, {}, {}}, Takeover::Extend);
                },
                [] {});
        }
        followForm();
    });
    dialog->open();
}

void CompareWindow::saveAs() {
    const StoredExperiment stored{m_keeper.experiment(), {}, m_keeper.results()};
    const QString path =
        askForEmptyFolder(this, tr("Choose a Folder for the Experiment"), stored.experiment.preset.name);
    if (path.isEmpty()) {
        return;
    }
    writeInBackground(
        this, tr("The experiment was not saved."), [path, stored] { writeExperimentFolder(path, stored); },
        [this, path, results = stored.results] {
            if (m_keeper.job() == nullptr && m_keeper.results() == results) { // The user may have moved on.
                m_keeper.moveTo(path);
            }
            m_notice->tell(tr("Saved in %1.").arg(path));
        });
}

void CompareWindow::exportEverything() {
    const std::shared_ptr<const Analysis> analysis = m_results->analysis(); // A newer one may arrive meanwhile.
    const QString path =
        askForEmptyFolder(this, tr("Choose a Folder for the Export"), m_keeper.experiment().preset.name);
    if (!path.isEmpty() && analysis && exportWithProgress(this, *analysis, m_results->choice(), path)) {
        m_notice->tell(tr("Exported to %1.").arg(path));
    }
}

void CompareWindow::openRun(std::size_t run) {
    const auto record = std::make_shared<RunRecord>();
    const auto interrupt = std::make_shared<Interrupt>();
    runInBackground(
        this, tr("Making the run again…"),
        [record, interrupt, run, experiment = m_results->analysis()->findings.experiment] {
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

} // namespace lifebench::lab
