#include "ui/window/file_commands.h"

#include "core/formats/lab/experiment_folder.h"
#include "core/formats/lab/search/search_folder.h"
#include "core/formats/lab/study_folder.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/peers/export_formats.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "ui/compare/compare_window.h"
#include "ui/document/import_notice.h"
#include "ui/search/discover_window.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/input_files.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/background.h"
#include "ui/window/label_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStatusBar>

namespace lifebench {
namespace {

constexpr qsizetype recentCount = 10;
constexpr int statusMilliseconds = 5000;

} // namespace

void FileCommands::chooseAndOpen() {
    const QString path = askForFileToOpen(m_window.front(), tr("Open a Preset, Run, Model or Rule Table"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileCommands::open(const QString& path) {
    cancelOpening();
    if (studyFolderAt(path) && !experimentFolderAt(path)) { // Results from elsewhere have no preset.
        m_window.showComparison().open(path);
        return;
    }
    m_opening = &taskWithDialog(&m_window, tr("Opening…"), tr("The file was not opened."));
    const auto round = std::make_shared<search::Round>(search::Round{.saved = true});
    m_opening->start(
        [round, path](Job& /*job*/) {
            for (const search::Atlas& atlas : readAtlases(path, &round->notices)) {
                round->searches.push_back(atlas.copy());
            }
            return round->searches.empty() ? openInput(path) : Opened();
        },
        [this, round, path](const Opened& opened) {
            if (!round->searches.empty()) {
                m_window.showDiscovery(*round->world().model).restore(round);
            } else {
                accept(opened, path);
            }
        });
}

void FileCommands::cancelOpening() {
    if (!m_opening.isNull()) {
        m_opening->cancel();
    }
}

void FileCommands::openListed(const Preset& preset) {
    cancelOpening();
    accept({preset}, {});
}

void FileCommands::openRecord(const RunRecord& record) {
    cancelOpening();
    m_window.raise();
    m_window.activateWindow();
    accept({record.current(), record}, {});
}

void FileCommands::accept(const Opened& opened, const QString& path) {
    if (opened.experiment || opened.isGenomeFile() || !opened.isPart()) {
        show(opened, path);
        return;
    }
    Workspace& workspace = m_window.workspaceOf(*opened.preset.model);
    workspace.document().edit(opened.ruleTable ? tr("Load rules") : tr("Load colours"),
                              opened.joinedTo(workspace.document().preset()));
    m_window.activate(workspace);
    remember(path);
}

void FileCommands::show(const Opened& opened, const QString& path) {
    if (opened.experiment) {
        m_window.showComparison().open(path);
        return;
    }
    Workspace& workspace = m_window.workspaceOf(*opened.preset.model);
    if (opened.isGenomeFile()) {
        workspace.view().openGenomes(opened.genomes, opened.preset);
    } else if (opened.run) {
        workspace.session().transport().setRunning(false); // It waits on the step where it was left.
        m_fileTimes[QFileInfo(path).absoluteFilePath()] = QFileInfo(path).lastModified();
        workspace.session().openRun().open(
            *opened.run, path.isEmpty() || opened.imported ? QString() : QFileInfo(path).absoluteFilePath());
    } else {
        workspace.session().openRun().open(opened.preset);
        workspace.session().transport().setRunning(workspace.ui().startsRunning && !opened.preset.lesson);
    }
    m_window.activate(workspace);
    showImportNotice(opened, workspace.session(), workspace.banner());
    remember(path);
}

QString FileCommands::targetOfSave(Workspace& workspace, bool askForPath) {
    const QString path = askForPath ? QString() : workspace.session().openRun().path();
    if (!path.isEmpty()) {
        if (!QFileInfo::exists(path) || !m_fileTimes.contains(path) ||
            m_fileTimes[path] == QFileInfo(path).lastModified()) {
            return path;
        }
        QMessageBox question(QMessageBox::Warning, tr("Save Run"),
                             tr("Another window or program has changed %1 meanwhile.").arg(path), QMessageBox::Cancel,
                             &m_window);
        question.setTextFormat(Qt::PlainText);
        QPushButton* elsewhere = question.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
        const QPushButton* replace = question.addButton(tr("&Replace"), QMessageBox::DestructiveRole);
        question.setDefaultButton(elsewhere);
        question.exec();
        if (question.clickedButton() != elsewhere) {
            return question.clickedButton() == replace ? path : QString();
        }
    }
    return askWhereToSave(m_window.front(), tr("Save Run"), workspace.document().preset().name + "-run",
                          {{tr("Lifebench run"), "json", Content::Run}})
        .path;
}

void FileCommands::saveRun(Workspace& workspace, bool askForPath, const std::function<void()>& onSaved) {
    const QString path = targetOfSave(workspace, askForPath);
    if (path.isEmpty()) {
        return;
    }
    m_fileTimes.remove(path); // Until it is written, a change to the file is this window's own.
    m_window.statusBar()->showMessage(tr("Saving…"));
    workspace.session().openRun().save(path, workspace.presetToSave(), [this, path, onSaved](const QString& error) {
        m_fileTimes[path] = QFileInfo(path).lastModified();
        m_window.statusBar()->clearMessage();
        if (!error.isEmpty()) {
            showError(&m_window, tr("The run was not saved."), error);
            return;
        }
        noteInput(path, Content::Run);
        remember(path);
        m_window.statusBar()->showMessage(tr("Saved %1").arg(path), statusMilliseconds);
        if (onSaved) {
            onSaved();
        }
    });
}

void FileCommands::exportPreset() {
    Workspace& workspace = m_window.activeWorkspace();
    const Preset proposed = workspace.presetToSave();
    const std::optional<Preset> labelled = askForLabels(&m_window, tr("Export Preset"), proposed);
    if (!labelled) {
        return;
    }
    const Preset& preset = *labelled;
    Preset named = workspace.document().preset();
    if (preset != proposed) {
        named.name = preset.name;
        named.notes = preset.notes;
    }
    QStringList ids;
    QList<FileType> types;
    for (const ExportFormat& format : exportFormats()) {
        if (format.suits(*preset.model)) {
            ids << format.id;
            types << FileType{format.label.text(), format.suffix, types.isEmpty() ? Content::Preset : Content::Other};
        }
    }
    const SaveTarget target = askWhereToSave(&m_window, tr("Export Preset"), preset.name, types);
    if (target.path.isEmpty()) {
        return;
    }
    const auto notices = std::make_shared<QStringList>();
    writeInBackground(
        &m_window, tr("The preset was not exported."),
        [preset, notices, path = target.path, id = ids[target.type]] {
            const Exported exported = lifebench::exportPreset(preset, id);
            writeFile(path, exported.bytes);
            *notices = exported.notices;
        },
        [this, &workspace, notices, target, named, written = workspace.document().preset()] {
            if (target.type == 0) {
                remember(target.path);
                if (workspace.session().openRun().path().isEmpty() && workspace.document().preset() == written) {
                    workspace.document().edit(tr("Rename"), named);
                    workspace.document().setSaved(named);
                }
            }
            if (!notices->isEmpty()) {
                workspace.banner().tell(notices->join(u' '));
            }
            m_window.statusBar()->showMessage(tr("Saved %1").arg(target.path), statusMilliseconds);
        });
}

void FileCommands::whenSafeToDrop(Workspace& workspace, const std::function<void()>& proceed) {
    if (!workspace.session().openRun().hasUnsavedWork()) {
        proceed();
        return;
    }
    m_window.activate(workspace);
    QMessageBox question(QMessageBox::Question, tr("Unsaved Changes"),
                         tr("\"%1\" has changes that are not saved. Save the run first?")
                             .arg(excerpt(shownText(workspace.document().preset().name))),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window.front());
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    if (answer == QMessageBox::Save) {
        saveRun(workspace, false, proceed);
    } else if (answer == QMessageBox::Discard) {
        proceed();
    }
}

void FileCommands::whenSafeToClose(Workspace& workspace, const std::function<void()>& proceed) {
    whenSafeToDrop(workspace, [this, &workspace, proceed] {
        const int count = workspace.session().openRun().unsavedEndedRuns();
        if (count == 0) {
            proceed();
            return;
        }
        m_window.activate(workspace);
        QMessageBox question(QMessageBox::Question, tr("Unsaved Changes"),
                             tr("%Ln run(s) ended without being saved, and would be lost.", nullptr, count),
                             QMessageBox::Discard | QMessageBox::Cancel, &m_window);
        QPushButton* bringBack = question.addButton(tr("&Bring Back"), QMessageBox::AcceptRole);
        question.setDefaultButton(bringBack);
        if (question.exec() == QMessageBox::Discard) {
            proceed();
        } else if (question.clickedButton() == bringBack) {
            workspace.session().openRun().bringBackUnsavedRun();
        }
    });
}

QStringList FileCommands::recentFiles() const {
    m_settings.sync(); // Another instance may have added some.
    return m_settings.value("recentFiles").toStringList();
}

void FileCommands::remember(const QString& path) {
    if (QFileInfo(path).isFile()) {
        QStringList files = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
        files.removeDuplicates();
        m_settings.setValue("recentFiles", files.mid(0, recentCount));
        m_settings.sync();
    }
}

} // namespace lifebench
