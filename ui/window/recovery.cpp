#include "ui/window/recovery.h"

#include "core/formats/lab/search/search_copy.h"
#include "core/formats/own/built_ins.h"
#include "core/support/files.h"
#include "ui/search/discover_window.h"
#include "ui/search/map/atlas_figures.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/background.h"
#include "ui/window/autosave.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QMessageBox>
#include <QPushButton>

#include <deque>

namespace lifebench {
namespace {

/// Offers the copies one by one, oldest first, so that the newest work ends up on show.
class Recovery : public QObject {
    Q_DECLARE_TR_FUNCTIONS(lifebench::Recovery)
public:
    explicit Recovery(MainWindow& window) : QObject(&window), m_window(window) {
        const QString folder = autosaveFolder(window.settings());
        for (const QStringView suffix : {AutosaveFile::runSuffix, SearchCopy::suffix}) {
            const std::vector<File> files = AutosaveFile::claimAbandoned(folder, suffix);
            m_files.insert(m_files.end(), files.begin(), files.end());
        }
        readNextSoon();
    }

private:
    using File = std::shared_ptr<AutosaveFile>;
    struct Work {
        QString summary;
        std::function<void(MainWindow&, std::shared_ptr<SafetyCopy>)> restore;
    };

    static Work runIn(const AutosaveFile& file) {
        const RunRecord record = file.read();
        const ModelInfo& model = record.start.model->info();
        return {tr("%1 (%2)\n%3 %4")
                    .arg(excerpt(shownText(record.start.name)), model.label.text(), model.stepLabel.text(),
                         QLocale().toString(qint64{record.step})),
                [record](MainWindow& window, std::shared_ptr<SafetyCopy> copy) {
                    Workspace& workspace = window.workspaceOf(*record.start.model);
                    workspace.session().openRun().recover(record, std::move(copy));
                    window.activate(workspace);
                }};
    }

    static Work screeningIn(const AutosaveFile& file) {
        const SearchCopy stored = SearchCopy::from(readFile(file.path()));
        const search::Round round{.searches = stored.searches, .milliseconds = stored.milliseconds};
        const search::Atlas* atlas = round.atlas();
        return {atlas != nullptr
                    ? atlasTitle(atlas->plan()) + u'\n' + tr("%L1 evaluations").arg(atlas->standing().evaluations)
                    : tr("A round of screening in %1\n%2 of %3 tables")
                          .arg(excerpt(shownText(round.world().name)),
                               QLocale().toString(qulonglong{round.list()->candidates().size()}),
                               QLocale().toString(qulonglong{round.list()->plan().size()})),
                [round](MainWindow& window, std::shared_ptr<SafetyCopy> copy) {
                    const auto restored = std::make_shared<search::Round>(round);
                    restored->copy = std::move(copy);
                    window.showDiscovery(*round.world().model).restore(restored);
                }};
    }

    void readNextSoon() {
        QTimer::singleShot(0, this, [this] { readNext(); });
    }

    void readNext() {
        if (m_files.empty()) {
            deleteLater();
            return;
        }
        const File file = m_files.front();
        m_files.pop_front();
        const auto setAside = [this, file](const QString& error) {
            showError(&m_window, tr("Unsaved work could not be read. It was kept as %1.").arg(file->setAside()), error);
            readNextSoon();
        };
        taskWithDialog(&m_window, tr("Reading unsaved work…"), setAside)
            .start(
                [file](Job& /*job*/) {
                    return file->path().endsWith(SearchCopy::suffix) ? screeningIn(*file) : runIn(*file);
                },
                [this, file](const Work& work) {
                    if (m_restoresAll) {
                        work.restore(m_window, std::make_shared<SafetyCopy>(file));
                        readNextSoon();
                    } else {
                        ask(file, work);
                    }
                });
    }

    void ask(const File& file, const Work& work) {
        auto* box = new QMessageBox(QMessageBox::Question, tr("Unsaved Work"),
                                    tr("Lifebench ended before this was saved. Restore it?\n\n%1, %2")
                                        .arg(work.summary, QLocale().toString(file->time(), QLocale::ShortFormat)),
                                    QMessageBox::NoButton, &m_window);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        QPushButton* restoring = box->addButton(tr("&Restore"), QMessageBox::AcceptRole);
        if (!m_files.empty()) {
            box->setInformativeText(tr(
                "%Ln more will follow. Where two runs are of one model, Undo leads back from the later to the earlier.",
                nullptr, static_cast<int>(m_files.size())));
            box->addButton(tr("Restore &All"), QMessageBox::YesRole);
        }
        box->addButton(tr("&Discard"), QMessageBox::DestructiveRole);
        box->setEscapeButton(box->addButton(tr("Ask &Next Time"), QMessageBox::RejectRole));
        box->setDefaultButton(restoring);
        connect(box, &QDialog::finished, this, [this, box, file, work] {
            const QMessageBox::ButtonRole answer = box->buttonRole(box->clickedButton());
            m_restoresAll = answer == QMessageBox::YesRole;
            if (m_restoresAll || answer == QMessageBox::AcceptRole) {
                work.restore(m_window, std::make_shared<SafetyCopy>(file));
            } else if (answer == QMessageBox::DestructiveRole) {
                file->remove();
            }
            readNextSoon();
        });
        box->open();
    }

    MainWindow& m_window;
    std::deque<File> m_files;
    bool m_restoresAll = false;
};

} // namespace

void offerRecovery(MainWindow& window) {
    new Recovery(window);
}

} // namespace lifebench
