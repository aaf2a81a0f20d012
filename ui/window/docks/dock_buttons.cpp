#include "ui/window/docks/dock_buttons.h"

#include "ui/window/docks/dock_layout.h"

#include <QAction>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QToolButton>

namespace lifebench {

DockButtons::DockButtons(const DockLayout& layout) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const QDockWidget* dock : layout.docks()) {
        auto* button = new QToolButton;
        button->setDefaultAction(dock->toggleViewAction());
        button->setAutoRaise(true);
        button->setMaximumHeight(fontMetrics().height() + 4); // Or the status bar would grow.
        row->addWidget(button);
        const auto refresh = [&layout, dock, button] {
            button->setVisible(layout.needsButton(*dock) && dock->toggleViewAction()->isVisible());
        };
        connect(&layout, &DockLayout::changed, button, refresh);
        connect(dock->toggleViewAction(), &QAction::visibleChanged, button, refresh);
        refresh();
    }
}

} // namespace lifebench
