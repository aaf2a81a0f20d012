#include "ui/window/main_window.h"

#include "core/formats/own/built_ins.h"
#include "core/lab/search/screening.h"
#include "ui/compare/compare_window.h"
#include "ui/document/notebook_keeper.h"
#include "ui/models/model_uis.h"
#include "ui/search/discover_window.h"
#include "ui/window/autosave.h"
#include "ui/window/docks/dock_buttons.h"
#include "ui/window/lessons/lesson_editor.h"
#include "ui/window/menus.h"
#include "ui/window/presentation.h"
#include "ui/window/run_toolbar.h"
#include "ui/window/setup/shortcut_policy.h"
#include "ui/window/status_line.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QStatusBar>

namespace lifebench {
namespace {

constexpr const char* allDocksKey = "layout/allDocks";

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

/// A field reports what was typed when it loses the focus, which must not be when its owner is half destroyed.
void releaseFocus() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
    }
}

void bringForward(QWidget& window) {
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace

MainWindow::MainWindow(QSettings& settings)
    : m_settings(settings), m_files(*this, settings), m_stack(new QStackedWidget),
      m_workspaces(std::ssize(allModelUis())) {
    setWindowIcon(QIcon(":/icons/lifebench.svg"));
    setAcceptDrops(true);
    setCentralWidget(m_stack);
    installShortcutPolicy(*this);
    buildBars();
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        // The window manager's frame comes on top of this size.
        const QSize room = screen()->availableSize() - QSize(4, 2 * fontMetrics().height());
        resize((room * 0.85).expandedTo({1280, 720}).boundedTo(room));
    }
    activate(workspaceOf(*allModelUis().front().model));
}

MainWindow::~MainWindow() {
    releaseFocus();
    delete m_presentation; // They refer to a workspace.
    delete m_dockButtons;
    qDeleteAll(m_searches);
    qDeleteAll(m_workspaces);
}

void MainWindow::buildBars() {
    m_toolbar = new RunToolbar;
    m_status = new StatusLine;
    addToolBar(m_toolbar);
    statusBar()->addWidget(m_status, 1);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // A long line must not widen the window.
    buildMenus(*this);
    connect(m_toolbar, &RunToolbar::modelChosen, this,
            [this](int index) { activate(workspaceOf(*allModelUis()[static_cast<std::size_t>(index)].model)); });
}

void MainWindow::retranslate() {
    setPresenting(false);
    releaseFocus();
    qDeleteAll(std::initializer_list<QWidget*>{menuBar(), m_toolbar, m_status, std::exchange(m_dockButtons, nullptr)});
    for (Workspace* workspace : std::as_const(m_workspaces)) {
        if (workspace != nullptr) {
            workspace->retranslate();
            workspace->setActive(workspace == m_active);
        }
    }
    buildBars();
    activate(*std::exchange(m_active, nullptr));
    if (m_comparison != nullptr) {
        m_comparison->retranslate();
    }
    // A search window that holds work keeps it, and its language.
    for (const Model* model : m_searches.keys()) {
        if (m_searches[model]->round() == nullptr) {
            delete m_searches.take(model);
        }
    }
}

Workspace& MainWindow::workspaceOf(const Model& model) {
    const ModelUi* ui = &uiOf(model);
    Workspace*& workspace = m_workspaces[ui - allModelUis().data()];
    if (workspace == nullptr) {
        workspace = new Workspace(*ui);
        m_stack->addWidget(workspace);
        workspace->restoreLayout(m_settings.value(allDocksKey).toBool() ? LayoutKind::AllDocks : LayoutKind::Calm,
                                 m_settings);
        new Autosave(*workspace, m_settings);
        m_undoGroup.addStack(&workspace->document().undoStack());
        connect(workspace, &Workspace::presetChosen, this, [this](const Preset& preset) {
            m_files.openListed(preset);
            if (m_presentation != nullptr && !m_active->document().preset().lesson) {
                m_active->session().transport().setRunning(true);
            }
        });
        connect(&workspace->document(), &Document::changed, this, &MainWindow::refreshTitle);
        connect(&workspace->session(), &Session::historyChanged, this, &MainWindow::refreshTitle);
        connect(&workspace->session().transport(), &Transport::changed, this, &MainWindow::refreshTitle);
        connect(&workspace->session().notebook(), &NotebookKeeper::notesChanged, this, &MainWindow::refreshTitle);
        connect(&workspace->document(), &Document::savedChanged, this, &MainWindow::refreshTitle);
        connect(&workspace->session().openRun(), &OpenRun::endingUnsaved, this,
                [this](const Preset& /*last*/, bool byUndo) {
                    constexpr int milliseconds = 5000;
                    statusBar()->showMessage(byUndo ? tr("The run that ended is not saved. Redo brings it back.")
                                                    : tr("The run that ended is not saved. Undo brings it back."),
                                             milliseconds);
                });
    }
    return *workspace;
}

lab::CompareWindow& MainWindow::showComparison() {
    if (m_comparison == nullptr) {
        m_comparison = new lab::CompareWindow(
            [this](const Model& model) {
                const Workspace* workspace = m_workspaces[&uiOf(model) - allModelUis().data()];
                return workspace != nullptr ? workspace->presetToSave() : builtInPreset(uiOf(model).firstPreset);
            },
            m_active->presetToSave(),
            m_settings
                .value("experimentsFolder",
                       QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/experiments")
                .toString(),
            this);
        connect(m_comparison, &lab::CompareWindow::runOpened, &m_files, &FileCommands::openRecord);
        connect(m_comparison, &lab::CompareWindow::folderUsed, &m_files, &FileCommands::remember);
    }
    bringForward(*m_comparison);
    return *m_comparison;
}

void MainWindow::resetLayouts(LayoutKind kind) {
    m_settings.remove("layout");
    m_settings.setValue(allDocksKey, kind == LayoutKind::AllDocks);
    for (Workspace* workspace : std::as_const(m_workspaces)) {
        if (workspace != nullptr) {
            workspace->resetLayout(kind);
        }
    }
}

search::DiscoverWindow& MainWindow::showDiscovery(const Model& wanted) {
    const Model& model = search::Subject::existsFor(wanted) ? wanted : search::screenedModel();
    Workspace& workspace = workspaceOf(model);
    activate(workspace);
    if (!m_searches.contains(&model)) {
        const auto open = [this, &model](const search::Specimen& find) {
            m_files.show({.preset = find.preset, .genomes = find.genomes}, {});
            // A table also plays in the search window. A body does not.
            bringForward(!model.info().hasGenomeFiles() ? static_cast<QWidget&>(*m_searches[&model]) : *this);
        };
        m_searches[&model] = new search::DiscoverWindow(workspace.session(),
                                                        {open, [&workspace] { return workspace.view().ownGenome(); }},
                                                        autosaveFolder(m_settings), this);
    }
    bringForward(*m_searches[&model]);
    return *m_searches[&model];
}

void MainWindow::activate(Workspace& workspace) {
    if (m_active == &workspace) {
        return;
    }
    if (m_active != nullptr) {
        m_active->setActive(false);
    }
    m_active = &workspace;
    m_stack->setCurrentWidget(&workspace);
    workspace.setActive(true);
    workspace.session().setWatched(!isMinimized());
    if (m_presentation != nullptr) {
        m_presentation->present(workspace);
    }
    workspace.view().setFocus();
    m_undoGroup.setActiveStack(&workspace.document().undoStack());
    m_toolbar->attach(workspace, static_cast<int>(m_workspaces.indexOf(&workspace)));
    m_status->attach(workspace);
    delete std::exchange(m_dockButtons, new DockButtons(workspace.dockLayout()));
    statusBar()->addPermanentWidget(m_dockButtons);
    refreshTitle();
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == (m_presentation != nullptr)) {
        return;
    }
    if (presenting) {
        m_presentation = new Presentation(m_toolbar->mainActions(), m_settings, this);
        // It is deleted in turn, which must not be from within one of its own actions.
        connect(
            m_presentation, &Presentation::leaving, this, [this] { setPresenting(false); }, Qt::QueuedConnection);
        m_presentation->setGeometry(screen()->geometry());
        m_presentation->present(*m_active);
        m_presentation->showFullScreen();
        m_presentation->activateWindow();
    } else {
        releaseFocus();
        delete std::exchange(m_presentation, nullptr);
        activateWindow();
    }
    m_active->view().setFocus();
}

QWidget* MainWindow::front() {
    return m_presentation != nullptr ? static_cast<QWidget*>(m_presentation) : this;
}

void MainWindow::refreshTitle() {
    if (m_active == nullptr) {
        return;
    }
    QString name = shownText(m_active->document().preset().name).simplified().replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] – Lifebench").arg(name.isEmpty() ? tr("Untitled") : name));
    setWindowModified(m_active->session().openRun().hasUnsavedWork());
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::WindowStateChange && m_active != nullptr) {
        m_active->session().setWatched(!isMinimized());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    setPresenting(false);
    if (!std::ranges::all_of(findChildren<LessonEditor*>(), &QWidget::close)) {
        event->ignore();
        return;
    }
    // Saving does not block, so each answer leads to another attempt to close.
    const QList<Workspace*> cleared = std::exchange(m_clearedToClose, {});
    for (Workspace* workspace : std::as_const(m_workspaces)) {
        if (workspace != nullptr && !cleared.contains(workspace) &&
            (workspace->session().openRun().hasUnsavedWork() ||
             workspace->session().openRun().unsavedEndedRuns() > 0)) {
            event->ignore();
            m_files.whenSafeToClose(*workspace, [this, cleared, workspace] {
                m_clearedToClose = cleared + QList{workspace};
                QTimer::singleShot(0, this, &QWidget::close);
            });
            return;
        }
    }
    if (!std::ranges::all_of(std::as_const(m_searches), &search::DiscoverWindow::mayDropResults)) {
        event->ignore();
        return;
    }
    std::ranges::for_each(std::as_const(m_searches), &QWidget::close);
    if (m_comparison != nullptr) {
        m_comparison->close();
    }
    m_settings.setValue("geometry", saveGeometry());
    for (Workspace* workspace : std::as_const(m_workspaces)) {
        if (workspace != nullptr) {
            workspace->saveLayout(m_settings);
        }
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_files.open(droppedFile(*event));
    event->acceptProposedAction();
}

} // namespace lifebench
