#include "ui/window/workspace.h"

#include "ui/document/parameter_form.h"
#include "ui/notebook/notebook_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/throttle.h"
#include "ui/window/docks/charts_panel.h"
#include "ui/window/docks/notes_panel.h"
#include "ui/window/docks/preset_panel.h"

#include "core/formats/own/built_ins.h"
#include "core/formats/own/labels.h"
#include "ui/evolution/selection_panel.h"

#include <QDockWidget>
#include <QSettings>
#include <QVBoxLayout>

namespace lifebench {

Workspace::Workspace(const ModelUi& ui) : m_session(ui, builtInPreset(ui.firstPreset)) {
    setWindowFlags(Qt::Widget);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    buildWidgets();
    connect(&m_session, &Session::failed, this,
            [this](const QString& message) { showError(this, tr("The run has stopped."), message); });
    m_session.transport().setPace(ui.pace);
    m_session.transport().setSuspended(true);
    m_session.transport().setRunning(ui.startsRunning);
}

void Workspace::buildWidgets() {
    m_banner = new Banner;
    m_view = ui().createView(m_session, *m_banner);
    m_charts = new ChartsPanel(m_session);
    m_chartsDock = addDock({"charts", tr("Charts"), m_charts});
    m_world = new QWidget;
    auto* column = new QVBoxLayout(m_world);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_view, 1);
    auto* center = new QWidget;
    (new QVBoxLayout(center))->setContentsMargins({});
    setCentralWidget(center);
    takeBack(*m_world);
    center->show(); // At once, or a layout that is restored next would leave it no room.

    m_presets = new PresetPanel(ui(), m_session, *m_view);
    m_leftDocks << addDock({"presets", tr("Presets"), m_presets})
                << addDock({"notes", tr("Notes"), new NotesPanel(document())});
    for (const ModelDock& dock : m_view->createDocks()) {
        (dock.place == DockPlace::Editors ? m_rightDocks : m_tabs[dock.place]) << addDock(dock);
    }
    if (ui().model->info().parameters.contains("selection")) {
        (m_rightDocks.isEmpty() ? m_rightDocks : m_tabs[DockPlace::Editors])
            << addDock({"outlook", tr("Selection"), new SelectionPanel(m_session)});
    }
    m_tabs[DockPlace::BesideCharts] << addDock({"notebook", tr("Notebook"), new NotebookPanel(m_session)});
    m_rightDocks << addDock({"parameters", tr("Parameters"), new ParameterForm(document())});
    resetLayout();

    connect(m_presets, &PresetPanel::chosen, this, &Workspace::presetChosen);
    connect(&document(), &Document::replaced, m_banner, &QWidget::hide);
}

Workspace::~Workspace() {
    // They refer to the session, which as a member would otherwise go before them.
    deleteWidgets();
}

void Workspace::deleteWidgets() {
    qDeleteAll(std::exchange(m_docks, {}));
    delete centralWidget();
    m_leftDocks.clear();
    m_rightDocks.clear();
    m_tabs.clear();
}

void Workspace::retranslate() {
    showHiddenDocks();
    const QByteArray layout = m_needsSizes ? m_waitingLayout : saveState();
    const Parameters view = presetToSave().view;
    const std::any belongings = m_view->belongings();
    deleteWidgets();
    buildWidgets();
    m_view->takeBelongings(belongings);
    m_waitingLayout = layout;
    if (isVisible()) {
        applyLayout();
    }
    m_view->restoreCamera(view);
    if (m_session.frame()) {
        // A paused run would leave the new widgets empty.
        Q_EMIT m_session.runReplaced();
        Q_EMIT m_session.frameChanged();
        Q_EMIT m_session.historyChanged();
    }
}

QDockWidget* Workspace::addDock(const ModelDock& dock) {
    auto* widget = new QDockWidget(dock.title, this);
    widget->setObjectName(dock.name);
    widget->setWidget(dock.widget);
    m_docks << widget;
    return widget;
}

Preset Workspace::presetToSave() const {
    Preset preset = relabelled(m_session.document().preset());
    m_view->storeCamera(preset.view);
    return preset;
}

void Workspace::setActive(bool active) {
    m_session.transport().setSuspended(!active);
    if (active) {
        showHiddenDocks();
    } else {
        hideFloatingDocks();
    }
}

void Workspace::takeBack(QWidget& world) {
    centralWidget()->layout()->addWidget(&world);
    world.show();
}

void Workspace::openNeighbor(int offset) {
    m_presets->chooseNeighbor(offset);
}

void Workspace::hideFloatingDocks() {
    for (QDockWidget* dock : std::as_const(m_docks)) {
        if (!dock->isHidden() && dock->isFloating()) {
            dock->hide();
            m_hiddenForNow << dock;
        }
    }
}

void Workspace::showHiddenDocks() {
    for (QDockWidget* dock : std::exchange(m_hiddenForNow, {})) {
        dock->show();
        dock->raise();
    }
}

void Workspace::resetLayout() {
    const auto place = [this](Qt::DockWidgetArea area, const QList<QDockWidget*>& docks) {
        for (QDockWidget* dock : docks) {
            dock->setFloating(false);
            addDockWidget(area, dock);
            dock->show();
        }
    };
    place(Qt::LeftDockWidgetArea, m_leftDocks);
    place(Qt::RightDockWidgetArea, m_rightDocks);
    place(Qt::BottomDockWidgetArea, {m_chartsDock});
    const auto placeBehind = [&](QDockWidget* front, const QList<QDockWidget*>& tabs) {
        place(dockWidgetArea(front), tabs);
        for (QDockWidget* tab : tabs) {
            tabifyDockWidget(front, tab);
        }
        front->raise();
    };
    placeBehind(m_rightDocks.front(), m_tabs[DockPlace::Editors]);
    placeBehind(m_rightDocks.back(), m_tabs[DockPlace::BesideParameters]);
    placeBehind(m_chartsDock, m_tabs[DockPlace::BesideCharts]);
    m_needsSizes = !isVisible();
    m_settled.setRemainingTime(0);
    // Not the font's own line height, which for Chinese and Japanese is a third more at the same size.
    const int line = fontInfo().pixelSize() * 7 / 6;
    resizeDocks({m_leftDocks.front(), m_rightDocks.front()}, {12 * line, std::max(25 * line, width() / 4)},
                Qt::Horizontal);
    resizeDocks(m_leftDocks, {height() * 2 / 3, height() / 3}, Qt::Vertical);
    resizeDocks({m_rightDocks.front(), m_rightDocks.back()}, {height() * 3 / 5, height() * 2 / 5}, Qt::Vertical);
    resizeDocks({m_chartsDock}, {std::max(14 * line, height() / 4)}, Qt::Vertical);
}

void Workspace::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (m_needsSizes) {
        applyLayout();
        m_settled.setRemainingTime(1000);
    }
}

void Workspace::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    // A window that was left maximised opens at its normal size first, which may be too small for its layout.
    if (!m_settled.hasExpired() && !m_waitingLayout.isEmpty() && window()->isMaximized()) {
        applyLayout();
    }
}

void Workspace::applyLayout() {
    m_needsSizes = false;
    if (!restoreState(m_waitingLayout)) {
        resetLayout();
    }
}

QString Workspace::layoutKey() const {
    return "layout/" + m_session.document().model().info().id;
}

void Workspace::saveLayout(QSettings& settings) {
    if (!m_needsSizes) {
        showHiddenDocks();
        settings.setValue(layoutKey(), saveState());
        hideFloatingDocks();
    }
}

void Workspace::restoreLayout(const QSettings& settings) {
    m_waitingLayout = settings.value(layoutKey()).toByteArray();
}

} // namespace lifebench
