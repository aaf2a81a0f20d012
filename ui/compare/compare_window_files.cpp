// The part of the Compare window that opens, saves and exports.

#include "core/formats/lab/study_folder.h"
#include "core/formats/own/built_ins.h"
#include "core/lab/experiment/runner.h"
#include "ui/compare/compare_window.h"
#include "ui/compare/experiment_files.h"
#include "ui/compare/outside/table_dialog.h"
#include "ui/compare/results_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/background.h"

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
        QAction* entry = studies->menu()->addAction(shownText(study.preset.name), this, [this, study] {
            adopt({study, Results(study.runCount())}, {});
        });
        entry->setToolTip(plainToolTip(shownText(study.preset.notes)));
    }
    studies->menu()->addSeparator();
    studies->menu()
        ->addAction(tr("A Table from Elsewhere…"), this,
                    [this] { askForFile(tr("Open a Table"), tr("Tables (*.csv *.tsv *.txt *.dat);;All files (*)")); })
        ->setToolTip(
            plainToolTip(tr("Judge results that another program made, by themselves or beside the experiment.")));
    QToolButton* opener = add(
        tr("Open…"), tr("Open the experiment.json of an experiment, or a table of results from elsewhere."), [this] {
            askForFile(tr("Open an Experiment"),
                       tr("Experiments and tables (*.json *.csv *.tsv *.txt *.dat);;All files (*)"));
        });
    m_needIdle = {studies, opener,
                  add(tr("Save As…"), tr("Keep the experiment, with its finished runs, in a folder of your choice."),
                      [this] { saveAs(); })};
    m_exportAll =
        add(tr("Export All…"), tr("Write every chart, the tables, the champions and an HTML report into a folder."),
            [this] { exportEverything(); });
    return row;
}

void CompareWindow::askForFile(const QString& title, const QString& types) {
    const QString& home = m_keeper.home();
    const QString path = QFileDialog::getOpenFileName(this, title, QFileInfo(home).isDir() ? home : QString(), types);
    if (!path.isEmpty()) {
        open(path);
    }
}

void CompareWindow::open(const QString& path) {
    const QString failure = tr("The experiment was not opened.");
    taskWithDialog(this, tr("Opening…"), failure)
        .start([path](const Job& job) { return openStudy(path, job.interrupt()); },
               [this, failure](const OpenedStudy& opened) {
                   if (m_keeper.job() != nullptr) {
                       showError(this, failure, tr("Another is running; cancel it first"));
                   } else if (opened.source) {
                       askForColumns(*opened.source);
                   } else {
                       adopt(opened.study, opened.folder);
                       if (!opened.notices.isEmpty()) {
                           m_notice->tell(opened.notices.join(u' '));
                       }
                   }
               });
}

void CompareWindow::askForColumns(const TableSource& source) {
    const std::shared_ptr<const Analysis>& shown = m_results->analysis();
    const bool hasOwnRuns = shown && finishedCount(shown->findings.study.results) > 0;
    auto* dialog = new TableDialog(source, hasOwnRuns ? shown : nullptr, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (m_keeper.job() == nullptr || dialog->source().isAdded) {
            showTable(dialog->table(), dialog->source());
        } else {
            showError(this, tr("The table was not opened."), tr("Another is running; cancel it first"));
        }
    });
    dialog->open();
}

void CompareWindow::editNames() {
    auto* dialog = new NamesDialog(m_keeper.experiment(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_holdsWork = true;
        m_setup->addNames(dialog->names());
        Study named = m_keeper.study();
        named.experiment = withNames(m_keeper.experiment(), dialog->names());
        m_keeper.show(named, folder());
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
    const Study study = m_keeper.study();
    const QString path = askForEmptyFolder(this, tr("Choose a Folder for the Experiment"), study.name());
    if (path.isEmpty()) {
        return;
    }
    writeInBackground(
        this, tr("The experiment was not saved."),
        [path, study, question = m_keeper.question()] { writeStudyFolder(path, Findings(study, question)); },
        [this, path, results = study.results] {
            if (m_keeper.job() == nullptr && m_keeper.results() == results) { // The user may have moved on.
                m_keeper.moveTo(path);
            }
            m_notice->tell(tr("Saved in %1.").arg(path));
        });
}

void CompareWindow::exportEverything() {
    const std::shared_ptr<const Analysis> analysis = m_results->analysis(); // A newer one may arrive meanwhile.
    const QString path = askForEmptyFolder(this, tr("Choose a Folder for the Export"), m_keeper.study().name());
    if (!path.isEmpty() && analysis && exportWithProgress(this, *analysis, m_results->choice(), path)) {
        m_notice->tell(tr("Exported to %1.").arg(path));
    }
}

void CompareWindow::openRun(std::size_t run) {
    taskWithDialog(this, tr("Making the run again…"), tr("The run was not opened."))
        .start([run, experiment = m_results->analysis()->findings.study.experiment.value()](
                   const Job& job) { return rerun(experiment, run, job.interrupt()); },
               [this](const RunRecord& record) { Q_EMIT runOpened(record); });
}

} // namespace lifebench::lab
