#include "ui/window/docks/dock_layout.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/fold.h"

#include <QAction>
#include <QDockWidget>
#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QScopedValueRollback>

namespace lifebench {

DockLayout::DockLayout(QMainWindow& window, const Contents& contents)
    : m_window(window), m_presets(add(contents.presets)), m_notes(add(contents.notes)), m_charts(add(contents.charts)),
      m_parameters(add(contents.parameters)) {
    for (const ModelDock& dock : contents.others) {
        m_tabs[dock.place] << add(dock);
    }
    m_editor = m_tabs[DockPlace::Editors].takeFirst();
}

DockLayout::~DockLayout() {
    m_isArranging = true;
    qDeleteAll(m_docks);
}

QDockWidget* DockLayout::add(const ModelDock& dock) {
    auto* widget = new QDockWidget(dock.title, &m_window);
    widget->setObjectName(dock.name);
    widget->setWidget(dock.widget);
    widget->toggleViewAction()->setToolTip(tr("Open or close this dock"));
    widget->installEventFilter(this);
    connect(
        widget, &QDockWidget::topLevelChanged, this, [this, widget] { giveTitle(*widget); }, Qt::QueuedConnection);
    m_docks << widget;
    return widget;
}

bool DockLayout::isMain(const QDockWidget& dock) const {
    return &dock == m_editor || &dock == m_parameters || &dock == m_charts;
}

bool DockLayout::needsButton(const QDockWidget& dock) const {
    return &dock != m_presets && (dock.isHidden() || (m_kind == LayoutKind::Calm && !isMain(dock)));
}

/// Not the font's own line height, which for Chinese and Japanese is a third more at the same size.
int DockLayout::line() const {
    return m_window.fontInfo().pixelSize() * 7 / 6;
}

/// The calm layout's own docks have a grip in the place of a title bar with buttons.
void DockLayout::giveTitle(QDockWidget& dock) const {
    const bool wantsGrip = m_kind == LayoutKind::Calm && isMain(dock) && !dock.isFloating();
    QWidget* grip = dock.titleBarWidget();
    if (grip != nullptr && !wantsGrip) {
        dock.setTitleBarWidget(nullptr);
        grip->hide();
        grip->deleteLater();
    } else if (grip == nullptr && wantsGrip) {
        grip = new QWidget;
        grip->setCursor(Qt::OpenHandCursor);
        grip->setToolTip(tr("Drag to move this dock, or double-click to float it."));
        auto* row = new QHBoxLayout(grip);
        row->setContentsMargins(4, 1, 4, 1);
        if (&dock == m_editor) {
            row->addWidget(headingLabel(dock.windowTitle()));
        }
        dock.setTitleBarWidget(grip);
    }
}

void DockLayout::setKind(LayoutKind kind) {
    m_kind = kind;
    for (QDockWidget* dock : std::as_const(m_docks)) {
        giveTitle(*dock);
    }
    for (Fold* fold : m_window.findChildren<Fold*>()) {
        fold->setPinned(kind == LayoutKind::AllDocks);
    }
}

void DockLayout::arrange(LayoutKind kind) {
    const QScopedValueRollback arranging(m_isArranging, true);
    const auto place = [this](Qt::DockWidgetArea area, const QList<QDockWidget*>& docks) {
        for (QDockWidget* dock : docks) {
            dock->setFloating(false);
            m_window.addDockWidget(area, dock);
            dock->show();
        }
    };
    place(Qt::LeftDockWidgetArea, {m_presets, m_notes});
    place(Qt::RightDockWidgetArea, {m_editor, m_parameters});
    place(Qt::BottomDockWidgetArea, {m_charts});
    for (const auto& [front, tabs] : {std::pair(m_editor, m_tabs.value(DockPlace::Editors)),
                                      {m_parameters, m_tabs.value(DockPlace::BesideParameters)},
                                      {m_charts, m_tabs.value(DockPlace::BesideCharts)}}) {
        place(m_window.dockWidgetArea(front), tabs);
        for (QDockWidget* tab : tabs) {
            m_window.tabifyDockWidget(front, tab);
        }
        front->raise();
    }
    setKind(kind);
    const int height = m_window.height();
    if (kind == LayoutKind::Calm) {
        for (QDockWidget* dock : std::as_const(m_docks)) {
            dock->setVisible(isMain(*dock));
        }
        m_window.resizeDocks({m_editor}, {std::max(21 * line(), m_window.width() / 5)}, Qt::Horizontal);
        fit(Qt::BottomDockWidgetArea);
    } else {
        m_window.resizeDocks({m_presets, m_editor}, {12 * line(), std::max(25 * line(), m_window.width() / 4)},
                             Qt::Horizontal);
        m_window.resizeDocks({m_presets, m_notes}, {height * 2 / 3, height / 3}, Qt::Vertical);
        m_window.resizeDocks({m_charts}, {std::max(14 * line(), height / 4)}, Qt::Vertical);
    }
    m_window.resizeDocks({m_editor, m_parameters}, {height * 3 / 5, height * 2 / 5}, Qt::Vertical);
    Q_EMIT changed();
}

void DockLayout::fit(Qt::DockWidgetArea area) {
    if (m_kind != LayoutKind::Calm) {
        return;
    }
    // Docks that the user has closed or floated are left alone.
    const auto resize = [this](const QList<QDockWidget*>& docks, const QList<int>& sizes, Qt::Orientation direction) {
        if (std::ranges::none_of(docks,
                                 [](const QDockWidget* dock) { return dock->isHidden() || dock->isFloating(); })) {
            m_window.resizeDocks(docks, sizes, direction);
        }
    };
    const bool sharesRow = std::ranges::any_of(m_tabs.value(DockPlace::BesideCharts), [](const QDockWidget* tab) {
        return !tab->isHidden() && !tab->isFloating();
    });
    const int height = m_window.height();
    if (area == Qt::LeftDockWidgetArea) {
        resize({m_notes}, {16 * line()}, Qt::Horizontal);
        resize({m_presets}, {m_presets->widget()->sizeHint().width()}, Qt::Horizontal);
        resize({m_presets, m_notes}, {height * 3 / 4, height / 4}, Qt::Vertical);
    } else if (area == Qt::BottomDockWidgetArea) {
        resize({m_charts}, {sharesRow ? std::max(18 * line(), height / 3) : std::max(25 * line() / 3, height / 6)},
               Qt::Vertical);
    }
}

QByteArray DockLayout::save() const {
    return m_window.saveState(static_cast<int>(m_kind));
}

bool DockLayout::restore(LayoutKind kind, const QByteArray& state) {
    const QScopedValueRollback arranging(m_isArranging, true);
    setKind(kind);
    const bool isRestored = m_window.restoreState(state, static_cast<int>(kind));
    Q_EMIT changed();
    return isRestored;
}

bool DockLayout::eventFilter(QObject* target, QEvent* event) {
    // Unlike Show and Hide, these two do not come when the whole workspace is switched.
    if (!m_isArranging && (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)) {
        auto* dock = qobject_cast<QDockWidget*>(target);
        if (dock != nullptr && !dock->isFloating()) {
            if (!dock->isHidden()) {
                dock->raise();
            }
            fit(m_window.dockWidgetArea(dock));
        }
        Q_EMIT changed();
    }
    return false;
}

} // namespace lifebench
