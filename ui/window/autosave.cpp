#include "ui/window/autosave.h"

#include "ui/document/notebook_keeper.h"
#include "ui/document/safety_copy.h"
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
      m_afterEdit(millisecondsAfterEdit, [this] { catchUp(); }),
      m_afterSteps(millisecondsAfterSteps, [this] { catchUp(); }) {
    Session& session = workspace.session();
    const auto followEdit = [this] { follow(true); };
    connect(&session.document(), &Document::changed, this, followEdit);
    connect(&session.notebook(), &NotebookKeeper::notesChanged, this, followEdit);
    connect(&session.transport(), &Transport::changed, this, followEdit);
    connect(&session, &Session::runReplaced, this, followEdit);
    connect(&session, &Session::frameChanged, this, [this] { follow(false); });
    connect(&session, &Session::historyChanged, this, [this, &session] {
        follow(std::exchange(m_eventsSeen, session.events().size()) != session.events().size());
    });
    connect(&session.document(), &Document::savedChanged, this, followEdit);
    connect(&session.openRun(), &OpenRun::endingUnsaved, this, &Autosave::copy);
}

void Autosave::follow(bool edited) {
    m_isBehind = m_workspace.session().openRun().hasUnsavedWork();
    if (m_isBehind) {
        (edited ? m_afterEdit : m_afterSteps).request();
    } else {
        m_workspace.session().openRun().safetyCopy().reset();
    }
}

void Autosave::catchUp() {
    if (std::exchange(m_isBehind, false)) {
        copy(m_workspace.presetToSave());
    }
}

void Autosave::copy(const Preset& labelled) {
    std::shared_ptr<SafetyCopy>& present = m_workspace.session().openRun().safetyCopy();
    if (!present) {
        present = std::make_shared<SafetyCopy>(AutosaveFile::create(autosaveFolder(m_settings)));
    }
    m_workspace.session().openRun().snapshot(
        labelled, [this, target = std::weak_ptr(present)](const RunRecord& record) {
            if (const std::shared_ptr<SafetyCopy> wanted = target.lock()) {
                wanted->write([record](AutosaveFile& file) { file.write(record); },
                              [this](const QString& error, int rest) { finish(error, rest); });
            }
        });
}

void Autosave::finish(const QString& error, int rest) {
    m_afterEdit.setDelay(std::max(millisecondsAfterEdit, rest));
    m_afterSteps.setDelay(std::max(millisecondsAfterSteps, rest));
    if (!std::exchange(m_hasFailed, !error.isEmpty()) && m_hasFailed) {
        m_workspace.banner().tell(
            tr("Your work could not be autosaved, so save it yourself. %1").arg(asSentence(error)));
    }
}

} // namespace lifebench
