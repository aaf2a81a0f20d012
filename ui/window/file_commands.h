#pragma once

#include "core/formats/open.h"
#include "ui/widgets/tasks/task.h"

#include <QDateTime>
#include <QHash>
#include <QObject>
#include <QPointer>

class QSettings;

namespace lifebench {

class MainWindow;
class Workspace;

/// Opening, saving and exporting. The slow part of each runs off the UI thread, and a failure changes nothing.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(MainWindow& window, QSettings& settings) : m_window(window), m_settings(settings) {}

    void chooseAndOpen();

    /// A bare rule table or a genome file joins the open document as an edit; anything else replaces its model's
    /// document.
    void open(const QString& path);
    void openListed(const Preset& preset);

    /// Shows a run that has no file.
    void openRecord(const RunRecord& record);

    /// Shows what was opened in its model's workspace. Undo brings back what was there.
    void show(const Opened& opened, const QString& path);

    /// `onSaved` is called only if the file was written.
    void saveRun(Workspace& workspace, bool askForPath, const std::function<void()>& onSaved = {});
    void exportPreset();

    /// Calls `proceed` once the workspace has no unsaved work, also in its undo history, or the user has given it up.
    void whenSafeToClose(Workspace& workspace, const std::function<void()>& proceed);

    [[nodiscard]] QStringList recentFiles() const;
    void remember(const QString& path);

private:
    void cancelOpening();
    void accept(const Opened& opened, const QString& path);

    /// The part of whenSafeToClose that is about the present run.
    void whenSafeToDrop(Workspace& workspace, const std::function<void()>& proceed);

    /// Where to save, after any question. Empty if the user cancels.
    QString targetOfSave(Workspace& workspace, bool askForPath);

    MainWindow& m_window;
    QSettings& m_settings;
    QPointer<Task> m_opening;
    QHash<QString, QDateTime> m_fileTimes; ///< Of saved runs, when this window last read or wrote them.
};

} // namespace lifebench
