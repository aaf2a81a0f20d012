#pragma once

#include "core/formats/preset_library.h"
#include "ui/widgets/tasks/background.h"

#include <QFileSystemWatcher>
#include <QWidget>

class QLineEdit;

namespace lifebench {

class ModelView;
class PresetList;
class Session;
struct ModelUi;

/// The list of presets with its search field, and the commands that keep the user's own.
class PresetPanel : public QWidget {
    Q_OBJECT
public:
    PresetPanel(const ModelUi& ui, Session& session, const ModelView& view);

    /// See PresetList::chooseNeighbor.
    void chooseNeighbor(int offset);

Q_SIGNALS:
    void chosen(const lifebench::Preset& preset);

private:
    QWidget* createOwnButtons();
    void reload();

    /// Empty if the user cancelled.
    QString askForName(const QString& title, const QString& proposal);
    void add();
    void rename();
    void remove();

    /// Runs `work` on another thread, and then `onSuccess` here, or says `failure` and why.
    void changeLibrary(const QString& failure, std::function<void()> work, const std::function<void()>& onSuccess = {});

    Session& m_session;
    const ModelView& m_view;
    PresetLibrary m_library;
    QLineEdit* m_search;
    PresetList* m_list;
    QFileSystemWatcher m_folderWatcher;
    Task m_listing{shownAs(tr("Your presets could not be listed."), this)};
};

} // namespace lifebench
