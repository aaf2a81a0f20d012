#include "ui/window/recovery.h"

#include "core/formats/own/built_ins.h"
#include "ui/widgets/background.h"
#include "ui/widgets/messages.h"
#include "ui/window/autosave.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QMessageBox>
#include <QPushButton>

namespace lifebench {
namespace {

class Recovery : public QObject {
    Q_DECLARE_TR_FUNCTIONS(lifebench::Recovery)
public:
    explicit Recovery(MainWindow& window)
        : QObject(&window), m_window(window), m_files(AutosaveFile::claimAbandoned(autosaveFolder(window.settings()))) {
        readNextSoon();
    }

private:
    void readNextSoon() {
        QTimer::singleShot(0, this, [this] { readNext(); });
    }

    void readNext() {
        if (m_files.empty()) {
            deleteLater();
            return;
        }
        const std::shared_ptr<AutosaveFile> file = m_files.front();
        m_files.erase(m_files.begin());
        const auto record = std::make_shared<RunRecord>();
        runInBackground(
            &m_window, tr("Reading unsaved work…"), [file, record] { *record = file->read(); },
            [this, file, record](const QString& error) {
                if (error.isEmpty()) {
                    ask(file, *record);
                    return;
                }
                showError(&m_window, tr("Unsaved work could not be read. It was kept as %1.").arg(file->setAside()),
                          error);
                readNextSoon();
            });
    }

    void ask(const std::shared_ptr<AutosaveFile>& file, const RunRecord& record) {
        const ModelInfo& model = record.start.model->info();
        auto* box = new QMessageBox(QMessageBox::Question, tr("Unsaved Work"),
                                    tr("Lifebench ended before this was saved. Restore it?\n\n%1 (%2)\n%3 %4, %5")
                                        .arg(excerpt(shownText(record.start.name)), model.label.text(),
                                             model.stepLabel.text(), QLocale().toString(qint64{record.step}),
                                             QLocale().toString(file->time(), QLocale::ShortFormat)),
                                    QMessageBox::NoButton, &m_window);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        QPushButton* restoring = box->addButton(tr("&Restore"), QMessageBox::AcceptRole);
        const QPushButton* discarding = box->addButton(tr("&Discard"), QMessageBox::DestructiveRole);
        box->setEscapeButton(box->addButton(tr("Ask &Next Time"), QMessageBox::RejectRole));
        box->setDefaultButton(restoring);
        connect(box, &QDialog::finished, this, [this, box, restoring, discarding, file, record] {
            if (box->clickedButton() == restoring) {
                restore(file, record);
            } else if (box->clickedButton() == discarding) {
                file->remove();
            }
            readNextSoon();
        });
        box->open();
    }

    void restore(const std::shared_ptr<AutosaveFile>& file, const RunRecord& record) {
        Workspace& workspace = m_window.workspaceOf(*record.start.model);
        m_window.files().whenSafeToDrop(workspace, [&workspace, &files = m_window.files(), file, record] {
            files.show({record.current(), record}, {});
            workspace.document().undoStack().resetClean();
            workspace.findChild<Autosave*>()->supersede(file);
        });
    }

    MainWindow& m_window;
    std::vector<std::shared_ptr<AutosaveFile>> m_files;
};

} // namespace

void offerRecovery(MainWindow& window) {
    new Recovery(window);
}

} // namespace lifebench
