#include "core/text/language.h"
#include "ui/document/look_menu.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/run_toolbar.h"
#include "ui/window/setup/theme.h"
#include "ui/window/setup/translations.h"
#include "ui/window/workspace.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QTimer>

namespace lifebench {
namespace {

void addThemeMenu(MainWindow& window, QMenu& parent) {
    QMenu* menu = parent.addMenu(Menus::tr("&Theme"));
    auto* group = new QActionGroup(menu);
    const QString stored = window.settings().value("theme", "system").toString();
    for (const auto& [name, text] : {std::pair("system", Menus::tr("As the &Desktop")),
                                     std::pair("light", Menus::tr("&Light")), std::pair("dark", Menus::tr("Dar&k"))}) {
        QAction* action = group->addAction(menu->addAction(text, &window, [&window, theme = QString(name)] {
            window.settings().setValue("theme", theme);
            applyTheme(theme);
        }));
        action->setCheckable(true);
        action->setChecked(stored == name);
    }
    applyTheme(stored);
}

void addLanguageMenu(MainWindow& window, QMenu& parent) {
    QMenu* menu = parent.addMenu(Menus::tr("&Language"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& code, const QString& text) {
        QAction* action = group->addAction(menu->addAction(text, &window, [&window, code] {
            window.settings().setValue("language", code);
            // This menu is among what is rebuilt, so it must have finished first.
            QTimer::singleShot(0, &window, [&window, code] {
                applyLanguage(code);
                window.retranslate();
            });
        }));
        action->setCheckable(true);
        action->setChecked(window.settings().value("language").toString() == code);
    };
    add({}, Menus::tr("As the &Desktop"));
    for (const Language& language : allLanguages) {
        add(language.code.toString(), language.ownName.toString());
    }
}

} // namespace

void addViewMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&View"));
    menu->addActions(window.toolbar().modelActions());
    menu->addSeparator();
    menu->addAction(Menus::tr("&Fit World"), Qt::Key_F, &window,
                    [&window] { window.activeWorkspace().view().fitWorld(); });
    menu->addAction(Menus::tr("&Present"), Qt::Key_F11, &window, [&window] {
        // The presentation may be what is delivering this key.
        QTimer::singleShot(0, &window, [&window] { window.setPresenting(window.presentation() == nullptr); });
    });
    QMenu* looks = menu->addMenu(Menus::tr("Ready L&ooks"));
    QObject::connect(menu, &QMenu::aboutToShow, &window, [&window, looks] {
        Document& document = window.activeWorkspace().document();
        looks->clear();
        looks->setEnabled(hasLooks(document));
        addReadyLooks(*looks, document);
    });
    menu->addSeparator();
    QMenu* docks = menu->addMenu(Menus::tr("&Docks"));
    QObject::connect(docks, &QMenu::aboutToShow, &window, [&window, docks] {
        docks->clear();
        for (const QDockWidget* dock : window.activeWorkspace().docks()) {
            docks->addAction(dock->toggleViewAction());
        }
    });
    menu->addAction(Menus::tr("Show &All Docks"), &window, [&window] { window.resetLayouts(LayoutKind::AllDocks); });
    menu->addAction(Menus::tr("&Reset Layout"), &window, [&window] { window.resetLayouts(LayoutKind::Calm); });
    addThemeMenu(window, *menu);
    addLanguageMenu(window, *menu);
}

} // namespace lifebench
