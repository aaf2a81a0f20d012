#pragma once

#include "ui/window/docks/dock_layout.h"
#include "ui/window/file_commands.h"

#include <QMainWindow>
#include <QUndoGroup>

class QStackedWidget;

namespace lifebench {

namespace lab {
class CompareWindow;
}
namespace search {
class DiscoverWindow;
}
class Presentation;
class RunToolbar;
class StatusLine;

/// The frame round the workspaces: menus, run controls and status. It knows no model by name.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(QSettings& settings);
    ~MainWindow() override;

    [[nodiscard]] FileCommands& files() { return m_files; }
    [[nodiscard]] QUndoGroup& undoGroup() { return m_undoGroup; }
    [[nodiscard]] RunToolbar& toolbar() { return *m_toolbar; }
    [[nodiscard]] QSettings& settings() { return m_settings; }
    [[nodiscard]] Workspace& activeWorkspace() { return *m_active; }

    /// Makes the workspace when it is first asked for.
    Workspace& workspaceOf(const Model& model);
    void activate(Workspace& workspace);

    lab::CompareWindow& showComparison();
    /// For this model if it can be searched, and otherwise for particles.
    search::DiscoverWindow& showDiscovery(const Model& wanted);

    /// Lays out every model's docks afresh, and keeps to that kind of layout at the next start.
    void resetLayouts(LayoutKind kind);

    /// Builds the controls again in the current language. The sessions go on untouched.
    void retranslate();

    void setPresenting(bool presenting);
    /// Null unless the world fills the screen.
    [[nodiscard]] Presentation* presentation() { return m_presentation; }
    /// The window that the user is looking at, and so the parent of a question.
    [[nodiscard]] QWidget* front();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildBars();
    void refreshTitle();

    QSettings& m_settings;
    FileCommands m_files;
    QUndoGroup m_undoGroup;
    QStackedWidget* m_stack;
    RunToolbar* m_toolbar = nullptr;
    StatusLine* m_status = nullptr;
    QWidget* m_dockButtons = nullptr;
    QList<Workspace*> m_workspaces; ///< By model; null until needed.
    Workspace* m_active = nullptr;
    lab::CompareWindow* m_comparison = nullptr;
    QMap<const Model*, search::DiscoverWindow*> m_searches;
    Presentation* m_presentation = nullptr;
    QList<Workspace*> m_clearedToClose;
};

} // namespace lifebench
