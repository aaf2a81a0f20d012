#include "ui/window/run_toolbar.h"

#include "core/text/amount_text.h"
#include "ui/document/seed_edits.h"
#include "ui/models/model_uis.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"
#include "ui/window/workspace.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <set>

namespace lifebench {

QList<std::pair<double, QString>> paceChoices(const Session& session) {
    std::set<double> paces{1, 5, 15, 30, 60, 120, 240, 1000, 5000, session.transport().pace()};
    paces.erase(0);
    QList<std::pair<double, QString>> choices;
    for (const double pace : paces) {
        choices.emplace_back(pace, session.document().model().info().rateLabel.text().arg(localNumber(pace, 4)));
    }
    choices.emplace_back(0, RunToolbar::tr("Full speed"));
    return choices;
}

RunToolbar::RunToolbar()
    : QToolBar(tr("Run controls")), m_models(new QActionGroup(this)), m_menu(new QMenu(tr("&Simulation"), this)),
      m_pace(new ChoiceBox) {
    setMovable(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({16, 16});
    for (int index = 0; const ModelUi& ui : allModelUis()) {
        QAction* action = m_models->addAction(addAction(ui.model->info().label.text()));
        action->setCheckable(true);
        widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
        action->setShortcut(QKeySequence(QStringLiteral("Ctrl+%1").arg(index + 1)));
        action->setToolTip(tr("Show this model. Each keeps its run while another is shown."));
        connect(action, &QAction::triggered, this, [this, index] { Q_EMIT modelChosen(index); });
        ++index;
    }
    addSeparator();
    m_afterPresets = addSeparator();
    addRunButton();
    m_step = addControl("step", tr("Step"), Qt::Key_Period, tr("Pause, and take one step"));
    m_restart = addControl("restart", tr("Restart"), Qt::CTRL | Qt::Key_R,
                           tr("Start again from the seed, with the settings as they stand"));
    addPace();
    addSeparator();
    m_newSeed = addControl("dice", tr("New Seed"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                           tr("Restart with a random seed and the same rules"));
    m_newSeed->setPriority(QAction::LowPriority);
    removeAction(m_newSeed); // Its button is beside the seed, among the parameters.

    m_menu->addActions({m_run, m_step});
    m_generations = m_menu->addAction(tr("Run Generations…"), Qt::CTRL | Qt::Key_G, this, &RunToolbar::runGenerations);
    m_menu->addActions({m_restart, m_newSeed});

    connect(m_run, &QAction::triggered, this,
            [this] { m_workspace->session().transport().setRunning(!m_workspace->session().transport().isBusy()); });
    connect(m_step, &QAction::triggered, this, [this] { m_workspace->session().transport().step(); });
    connect(m_restart, &QAction::triggered, this, [this] { m_workspace->session().openRun().restart(tr("Restart")); });
    connect(m_newSeed, &QAction::triggered, this, [this] { takeNewSeed(m_workspace->document()); });
    connect(m_pace, &QComboBox::activated, this,
            [this] { m_workspace->session().transport().setPace(m_pace->currentData().toDouble()); });
}

QList<QAction*> RunToolbar::modelActions() const {
    return m_models->actions();
}

QAction* RunToolbar::addControl(const QString& icon, const QString& text, const QKeySequence& key,
                                const QString& help) {
    QAction* action = addAction(themedIcon(icon), text);
    action->setShortcut(key);
    action->setToolTip(tr("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText)));
    widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    return action;
}

void RunToolbar::addRunButton() {
    m_run = addControl("pause", tr("Pause"), Qt::Key_Space, tr("Run or pause the world"));
    removeAction(m_run); // To hide the action's own button would also turn its key off.
    auto* button = new QToolButton;
    button->setDefaultAction(m_run);
    button->setToolButtonStyle(toolButtonStyle());
    button->setAutoRaise(true);
    button->setMinimumWidth(button->sizeHint().width()); // Or its neighbours would jump as its text changes.
    m_runAndPace << addWidget(button);
}

void RunToolbar::addPace() {
    m_pace->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    describe(m_pace, tr("Speed"), tr("How many steps to take each second. It never changes a result."));
    auto* label = new QLabel(tr("Speed"));
    label->setContentsMargins(8, 0, 4, 0);
    label->setBuddy(m_pace);
    m_runAndPace << addWidget(label) << addWidget(m_pace);
}

void RunToolbar::attach(Workspace& workspace, int modelIndex) {
    if (m_workspace != nullptr) {
        removeAction(m_workspace->dockLayout().presets().toggleViewAction());
        for (QAction* action : m_workspace->view().toolActions()) {
            removeAction(action);
        }
        for (QAction* action : m_workspace->view().commands()) {
            m_menu->removeAction(action);
        }
    }
    for (const QMetaObject::Connection& connection : std::as_const(m_connections)) {
        disconnect(connection);
    }
    m_workspace = &workspace;
    m_connections = {connect(&workspace.session().transport(), &Transport::changed, this, &RunToolbar::refresh),
                     connect(&workspace.document(), &Document::changed, this, &RunToolbar::refresh)};
    m_models->actions().at(modelIndex)->setChecked(true);
    QAction* presets = workspace.dockLayout().presets().toggleViewAction();
    presets->setIcon(themedIcon("gallery"));
    presets->setIconVisibleInMenu(false);
    insertAction(m_afterPresets, presets);
    widgetForAction(presets)->setFocusPolicy(Qt::TabFocus);
    for (QAction* place : std::as_const(m_runAndPace)) {
        place->setVisible(!workspace.view().hasRunButtons());
    }
    m_menu->addActions(workspace.view().commands());
    addActions(workspace.view().toolActions());
    for (QAction* action : workspace.view().toolActions()) {
        widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    }
    refresh();
}

void RunToolbar::runGenerations() {
    constexpr int most = 1'000'000;
    bool accepted = false;
    const int wanted = QInputDialog::getInt(QApplication::activeWindow(), tr("Run Generations"),
                                            tr("Generations to breed at full speed, before pausing:"),
                                            m_generationsWanted, 1, most, 10, &accepted);
    if (!accepted) {
        return;
    }
    m_generationsWanted = wanted;
    m_workspace->session().transport().stepGenerations(wanted);
}

void RunToolbar::refresh() {
    m_generations->setEnabled(m_workspace->document().preset().evolves());
    const Session& session = m_workspace->session();
    m_run->setText(session.transport().isBusy() ? tr("Pause") : tr("Run"));
    m_run->setIcon(themedIcon(session.transport().isBusy() ? "pause" : "run"));
    m_pace->clear();
    for (const auto& [pace, name] : paceChoices(session)) {
        m_pace->addItem(name, pace);
    }
    m_pace->setCurrentIndex(m_pace->findData(session.transport().pace()));
}

} // namespace lifebench
