#pragma once

#include "core/formats/own/autosave_file.h"
#include "ui/widgets/throttle.h"

#include <QElapsedTimer>
#include <QFutureWatcher>

class QSettings;

namespace lifebench {

class Workspace;

QString autosaveFolder(const QSettings& settings);

/// Keeps a safety copy of a workspace for as long as it has unsaved work.
class Autosave : public QObject {
    Q_OBJECT
public:
    /// The workspace owns it.
    Autosave(Workspace& workspace, const QSettings& settings);

    /// Removes the copy, unless an exception is ending the program: a window closes only on the user's word.
    ~Autosave() override;

    /// The work came from this copy, which goes once there is a newer one or the work is saved or given up.
    void supersede(std::shared_ptr<AutosaveFile> old);

private:
    void follow(bool edited);
    void start();
    void write(const RunRecord& record, const std::shared_ptr<AutosaveFile>& superseded);
    void finish();
    void discard();

    Workspace& m_workspace;
    const QSettings& m_settings;
    std::shared_ptr<AutosaveFile> m_file;
    std::shared_ptr<AutosaveFile> m_superseded;
    std::shared_ptr<AutosaveFile> m_beingReplaced; ///< By the copy that is being written.
    Throttle m_afterEdit;
    Throttle m_afterSteps;
    QFutureWatcher<QString> m_writing;
    QElapsedTimer m_writingTime;
    std::size_t m_eventsSeen = 0;
    bool m_isWriting = false;
    bool m_isBehind = false; ///< Something has happened since the last copy was asked for.
    bool m_hasFailed = false;
};

} // namespace lifebench
