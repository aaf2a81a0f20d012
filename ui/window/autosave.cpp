#include "ui/window/autosave.h"

#include "ui/document/notebook_keeper.h"
#include "ui/widgets/background_pool.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/messages.h"
#include "ui/window/workspace.h"

#include <QSettings>
#include <QStandardPaths>

namespace lifebench {
namespace {

constexpr int millisecondsAfterEdit = 1500;
constexpr int millisecondsAfterSteps = 20'000;

} // namespace

QString autosaveFolder(const QSettings& settings) {
    return settings
        .value("autosaveFolder", QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosave")
        .toString();
}

Autosave::Autosave(Workspace& workspace, const QSettings& settings)
    : QObject(&workspace), m_workspace(workspace), m_settings(settings),
      m_afterEdit(millisecondsAfterEdit, [this] { start(); }),
      m_afterSteps(millisecondsAfterSteps, [this] { start(); }) {
    Session& session = workspace.session();
    const auto followEdit = [this] { follow(true); };
    connect(&session.document(), &Document::changed, this, followEdit);
    connect(&session.notebook(), &NotebookKeeper::notesChanged, this, followEdit);
    connect(&session, &Session::controlsChanged, this, followEdit); // A pause, or a save.
    connect(&session, &Session::runReplaced, this, followEdit);
    connect(&session, &Session::frameChanged, this, [this] { follow(false); });
    connect(&session, &Session::historyChanged, this, [this, &session] {
        follow(std::exchange(m_eventsSeen, session.events().size()) != session.events().size());
    });
    // Queued, because the stack also signals while the session is being destroyed.
    connect(&session.document().undoStack(), &QUndoStack::cleanChanged, this, followEdit, Qt::QueuedConnection);
    connect(&m_writing, &QFutureWatcherBase::finished, this, &Autosave::finish);
}

Autosave::~Autosave() {
    m_writing.waitForFinished();
    if (std::uncaught_exceptions() == 0) {
        discard();
    }
}

void Autosave::supersede(std::shared_ptr<AutosaveFile> old) {
    if (m_superseded) {
        m_superseded->remove();
    }
    m_superseded = std::move(old);
    follow(true);
}

void Autosave::follow(bool edited) {
    m_isBehind = m_workspace.session().hasUnsavedWork();
    if (m_isBehind) {
        (edited ? m_afterEdit : m_afterSteps).request();
    } else if (!m_isWriting) {
        discard();
    }
}

void Autosave::start() {
    if (std::exchange(m_isBehind, false)) {
        m_workspace.session().snapshot(m_workspace.presetToSave(),
                                       [this, old = m_superseded](const RunRecord& record) { write(record, old); });
    }
}

void Autosave::write(const RunRecord& record, const std::shared_ptr<AutosaveFile>& superseded) {
    if (std::exchange(m_isWriting, true)) {
        follow(true);
        return;
    }
    m_file = m_file ? m_file : AutosaveFile::create(autosaveFolder(m_settings));
    m_beingReplaced = superseded;
    m_writingTime.start();
    m_writing.setFuture(inBackground([file = m_file, record] {
        try {
            file->write(record);
            return QString();
        } catch (const std::exception& error) {
            return QString::fromUtf8(error.what());
        }
    }));
}

void Autosave::finish() {
    m_isWriting = false;
    // However large the world or slow the disk, copies take a twentieth of the time at most.
    const auto pause = static_cast<int>(std::min<qint64>(20 * m_writingTime.elapsed(), 600'000));
    m_afterEdit.setDelay(std::max(millisecondsAfterEdit, pause));
    m_afterSteps.setDelay(std::max(millisecondsAfterSteps, pause));
    const QString error = m_writing.result();
    if (!std::exchange(m_hasFailed, !error.isEmpty()) && m_hasFailed) {
        m_workspace.banner().tell(
            tr("Your work could not be autosaved, so save it yourself. %1").arg(asSentence(error)));
    }
    if (const std::shared_ptr<AutosaveFile> old = std::exchange(m_beingReplaced, {}); old && !m_hasFailed) {
        old->remove();
    }
    if (!m_workspace.session().hasUnsavedWork()) {
        discard();
    }
}

void Autosave::discard() {
    for (std::shared_ptr<AutosaveFile>* file : {&m_file, &m_superseded}) {
        if (*file) {
            std::exchange(*file, {})->remove();
        }
    }
}

} // namespace lifebench
