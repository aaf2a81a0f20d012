#pragma once

#include "core/run/preset.h"
#include "ui/widgets/tasks/throttle.h"

class QSettings;

namespace lifebench {

class Workspace;

QString autosaveFolder(const QSettings& settings);

/// Keeps the safety copy of a workspace up to date for as long as it has unsaved work.
class Autosave : public QObject {
    Q_OBJECT
public:
    /// The workspace owns it.
    Autosave(Workspace& workspace, const QSettings& settings);

private:
    void follow(bool edited);
    void catchUp();
    void copy(const Preset& labelled);
    void finish(const QString& error, int rest);

    Workspace& m_workspace;
    const QSettings& m_settings;
    Throttle m_afterEdit;
    Throttle m_afterSteps;
    std::size_t m_eventsSeen = 0;
    bool m_isBehind = false; ///< Something has happened since the last copy was asked for.
    bool m_hasFailed = false;
};

} // namespace lifebench
