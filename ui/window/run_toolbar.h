#pragma once

#include <QToolBar>

class QActionGroup;
class QComboBox;

namespace lifebench {

class Session;
class Workspace;

/// The speeds on offer with their names, from the slowest to 0, which is full speed. The present one is among them.
QList<std::pair<double, QString>> paceChoices(const Session& session);

/// The choice of model, and the controls of the active workspace's run.
class RunToolbar : public QToolBar {
    Q_OBJECT
public:
    RunToolbar();

    void attach(Workspace& workspace, int modelIndex);

    /// It follows the workspace, too.
    [[nodiscard]] QMenu& simulationMenu() { return *m_menu; }
    [[nodiscard]] QList<QAction*> mainActions() const { return {m_run, m_restart, m_newSeed}; }
    [[nodiscard]] QList<QAction*> modelActions() const;

Q_SIGNALS:
    void modelChosen(int modelIndex);

private:
    QAction* addControl(const QString& icon, const QString& text, const QKeySequence& key, const QString& help);
    void addRunButton();
    void addPace();
    void runGenerations();
    void refresh();

    Workspace* m_workspace = nullptr;
    QActionGroup* m_models;
    QAction* m_run;
    QAction* m_step;
    QAction* m_restart;
    QAction* m_newSeed;
    QAction* m_generations;
    QMenu* m_menu;
    int m_generationsWanted = 50;
    QComboBox* m_pace;
    QAction* m_afterPresets;
    QList<QAction*> m_runAndPace; ///< Their places in the toolbar, which are empty if the model has its own.
    QList<QMetaObject::Connection> m_connections;
};

} // namespace lifebench
