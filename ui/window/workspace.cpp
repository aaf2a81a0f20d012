#include "ui/window/workspace.h"

#include "ui/notebook/notebook_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/throttle.h"
#include "ui/window/docks/charts_panel.h"
#include "ui/window/docks/notes_panel.h"
#include "ui/window/docks/preset_panel.h"
#include "ui/window/docks/settings_panel.h"
#include "ui/window/lessons/caption_bar.h"
#include "ui/window/lessons/lesson_menu.h"
#include "ui/window/twins/split_view.h"

#include "core/formats/own/built_ins.h"
#include "core/formats/own/labels.h"
#include "ui/evolution/selection_panel.h"

#include <QAction>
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
    connect(&m_guide, &LessonGuide::finished, this, [this] { Q_EMIT presetChosen(lessonAfter(document().preset())); });
    m_session.transport().setPace(ui.pace);
    m_session.transport().setSuspended(true);
    m_session.transport().setRunning(ui.startsRunning);
}

void Workspace::buildWidgets() {
    m_banner = new Banner;
    m_view = ui().createView(m_session, *m_banner);
    m_charts = new ChartsPanel(m_session);
    m_world = new QWidget;
    auto* column = new QVBoxLayout(m_world);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    m_split = new SplitView(m_session, *m_view);
    column->addWidget(m_split, 1);
    auto* center = new QWidget;
    (new QVBoxLayout(center))->setContentsMargins({});
    setCentralWidget(center);
    takeBack(*m_world);
    addCaption();
    center->show(); // At once, or a layout that is restored next would leave it no room.

    buildDocks();

    connect(m_presets, &PresetPanel::chosen, this, &Workspace::presetChosen);
    connect(&document(), &Document::replaced, m_banner, &QWidget::hide);
}

void Workspace::addCaption() {
    auto* caption = new CaptionBar(m_guide, CaptionBar::Place::Window);
    centralWidget()->layout()->setSpacing(0);
    centralWidget()->layout()->addWidget(caption);
    caption->setHidden(caption->isEmpty());
    connect(caption, &CaptionBar::emptinessChanged, caption, [caption] { caption->setHidden(caption->isEmpty()); });
    const auto showChart = [this] { m_charts->feature(m_guide.step() != nullptr ? m_guide.step()->chart : QString()); };
    connect(&m_guide, &LessonGuide::stepChanged, m_charts, showChart);
    showChart();
}

Workspace::~Workspace() {
    // They refer to the session, which as a member would otherwise go before them.
    deleteWidgets();
}

void Workspace::deleteWidgets() {
    m_layout.reset();
    delete centralWidget();
}

void Workspace::retranslate() {
    showHiddenDocks();
    const QByteArray layout = m_needsSizes ? m_waitingLayout : m_layout->save();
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

void Workspace::buildDocks() {
    m_presets = new PresetPanel(ui(), m_session, *m_view);
    m_settings = new SettingsPanel(document());
    std::vector<ModelDock> others = m_view->createDocks();
    const bool selects = ui().model->info().parameters.contains("selection");
    if (selects) {
        others.push_back({"outlook", tr("Selection"), new SelectionPanel(m_session)});
    }
    others.push_back({"notebook", tr("Notebook"), new NotebookPanel(m_session), DockPlace::BesideCharts});
    m_layout = std::make_unique<DockLayout>(
        *this, DockLayout::Contents{.presets = {"presets", tr("Presets"), m_presets},
                                    .notes = {"notes", tr("Notes"), new NotesPanel(document())},
                                    .charts = {"charts", tr("Charts"), m_charts},
                                    .parameters = {"parameters", tr("Parameters"), m_settings},
                                    .others = others});
    m_layout->presets().toggleViewAction()->setToolTip(tr("Open or close the gallery of lessons and worlds"));
    if (selects) {
        QAction* opener = findChild<QDockWidget*>("outlook")->toggleViewAction();
        const auto offerIfEvolving = [this, opener] { opener->setVisible(document().preset().evolves()); };
        connect(&document(), &Document::changed, opener, offerIfEvolving);
        offerIfEvolving();
    }
    resetLayout(m_layoutKind);
}

void Workspace::openSettings() {
    m_settings->setPage(m_layoutKind == LayoutKind::Calm ? ParameterForm::Page::Main : ParameterForm::Page::All);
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
    static_cast<QBoxLayout*>(centralWidget()->layout())->insertWidget(0, &world, 1);
    world.show();
}

void Workspace::openNeighbor(int offset) {
    m_presets->chooseNeighbor(offset);
}

void Workspace::hideFloatingDocks() {
    for (QDockWidget* dock : docks()) {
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

void Workspace::resetLayout(LayoutKind kind) {
    m_layoutKind = kind;
    m_waitingLayout.clear();
    m_hiddenForNow.clear();
    m_needsSizes = !isVisible();
    m_settled.setRemainingTime(0);
    openSettings();
    m_layout->arrange(kind);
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
    openSettings();
    if (!m_layout->restore(m_layoutKind, m_waitingLayout)) {
        resetLayout(m_layoutKind);
    }
}

QString Workspace::layoutKey() const {
    return "layout/" + m_session.document().model().info().id;
}

void Workspace::saveLayout(QSettings& settings) {
    if (!m_needsSizes) {
        showHiddenDocks();
        settings.setValue(layoutKey(), m_layout->save());
        hideFloatingDocks();
    }
}

void Workspace::restoreLayout(LayoutKind kind, const QSettings& settings) {
    m_layoutKind = kind;
    m_waitingLayout = settings.value(layoutKey()).toByteArray();
}

} // namespace lifebench
