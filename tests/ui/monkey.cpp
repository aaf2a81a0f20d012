#include "tests/ui/monkey.h"

#include "core/support/packed.h"
#include "ui/widgets/dice.h"
#include "ui/widgets/tasks/task_bar.h"
#include "ui/widgets/tasks/throttle.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>

#include <array>
#include <future>

namespace lifebench::testing {
namespace {

/// A crash takes the log with it. QT_LOGGING_RULES=monkey.debug=true shows what is about to be used.
Q_LOGGING_CATEGORY(monkeyTrace, "monkey", QtInfoMsg)

QString nameOfWidget(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return QStringList{widget.metaObject()->className(), widget.accessibleName(),
                       button != nullptr ? button->text() : QString()}
        .join(u' ');
}

/// What takes the mouse for a widget.
QWidget& surfaceOf(QWidget& widget) {
    const auto* scrolled = qobject_cast<QAbstractScrollArea*>(&widget);
    return scrolled != nullptr ? *scrolled->viewport() : widget;
}

/// What is in the menus, and in the menus that buttons open.
QList<QAction*> menuActionsOf(const QWidget& window) {
    QList<QAction*> actions;
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            const bool quits = action->shortcut() == QKeySequence(Qt::CTRL | Qt::Key_Q);
            const QWidget* owner = menu->parentWidget();
            while (qobject_cast<const QMenu*>(owner) != nullptr) {
                owner = owner->parentWidget();
            }
            const bool inReach =
                (owner->isVisible() && owner->isEnabled()) || qobject_cast<const QMenuBar*>(owner) != nullptr;
            if (inReach && action->isEnabled() && action->isVisible() && !action->isSeparator() &&
                action->menu() == nullptr && !quits) {
                actions << action;
            }
        }
    }
    return actions;
}

} // namespace

Monkey::Monkey(Driver& driver, quint32 seed, const QList<const Model*>& models) : m_driver(driver), m_random(seed) {
    QObject::connect(&m_dismissing, &QTimer::timeout, &m_dismissing, [this] { dismissDialog(); });
    m_dismissing.start(1);
    dice().seed(seed);
    QApplication::clipboard()->clear();
    QApplication::setKeyboardInputInterval(std::numeric_limits<int>::max());
    for (const Model* model : models) {
        m_sessions << &driver.window().workspaceOf(*model).session();
        m_sessions.back()->transport().setRunning(false);
    }
    settle();
}

void Monkey::dismissDialog() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    // Every other question about unsaved work is answered by giving it up.
    const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (QAbstractButton* discard = box != nullptr ? box->button(QMessageBox::Discard) : nullptr;
        discard != nullptr && std::exchange(m_discards, !m_discards)) {
        discard->click();
    } else if (QWidget* modal = QApplication::activeModalWidget()) {
        modal->close();
    }
}

void Monkey::tidyUp() {
    dismissDialog();
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window != &m_driver.window() && window->isVisible() && qobject_cast<QDockWidget*>(window) == nullptr) {
            window->close();
        }
    }
    // This ends a burst of turns of the wheel, which a pause would otherwise end or not.
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
    }
    m_driver.window().setPresenting(false);
}

QString Monkey::act() {
    // The workers are held meanwhile, so a world that counts as running takes no step of its own.
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    for (Session* session : std::as_const(m_sessions)) {
        session->withRun([released](const Run& /*run*/) { released.wait(); }, [](const QString& /*error*/) {});
    }
    m_driver.session().transport().setRunning(below(2) == 0);
    const QString deed = doSomething();
    QCoreApplication::processEvents();
    tidyUp();
    for (Session* session : std::as_const(m_sessions)) {
        if (session->transport().isRunning()) {
            session->transport().setRunning(false);
        }
    }
    release.set_value();
    settle();
    m_driver.session().transport().step(1 + below(2));
    settle();
    const RunRecord run = m_driver.record();
    return QString("%1: step %2, %3 events, undo step %4, %5")
        .arg(deed)
        .arg(run.step)
        .arg(run.events.size())
        .arg(m_driver.document().undoStack().index())
        .arg(hashOf(run.state));
}

void Monkey::settle() {
    const auto isQuiet = [this] {
        const QList<TaskBar*> bars = m_driver.window().findChildren<TaskBar*>();
        return std::none_of(bars.begin(), bars.end(), std::mem_fn(&TaskBar::isBusy)) &&
               std::all_of(m_sessions.begin(), m_sessions.end(), [](const Session* session) {
                   return !session->transport().isBusy() && session->isUpToDate();
               });
    };
    if (!QTest::qWaitFor(isQuiet, 60'000)) {
        qFatal("The window did not come to rest");
    }
    tidyUp();
    QCoreApplication::processEvents();
    Throttle::hurryAll(1000);
    QCoreApplication::processEvents();
}

QString Monkey::doSomething() {
    const int choice = below(20);
    if (choice < 3) {
        return triggerAction(m_driver.window());
    }
    if (choice < 5) {
        const QList<QDockWidget*>& docks = m_driver.window().activeWorkspace().docks();
        QDockWidget* dock = docks[below(docks.size())];
        dock->show();
        dock->raise();
        return "raise " + dock->objectName();
    }
    if (choice < 7) {
        QUndoStack& stack = m_driver.document().undoStack();
        stack.setIndex(std::max(0, stack.index() + 2 - below(6)));
        return "undo or redo";
    }
    return useWidget(m_driver.window());
}

int Monkey::roam(const Place& place, int uses, int patience, QStringList& log) {
    int made = 0;
    bool hasEntered = false;
    const QDeadlineTimer deadline(patience);
    QEventLoop loop;
    // Each is asked for before the last is done, since that may open a dialog with an event loop of its own.
    // The short wait lets the posted events of the last go first, as they would for a person.
    std::function<void()> next = [&] {
        QWidget* area = hasEntered ? place.find(m_driver) : nullptr;
        QWidget* held = QApplication::activePopupWidget();
        held = held != nullptr ? held : QApplication::activeModalWidget();
        if (made == uses || (area == nullptr && (made > 0 ? held == nullptr : deadline.hasExpired()))) {
            m_dismissing.start(1);
            loop.quit();
            return;
        }
        const bool isOnItsWay = hasEntered && area == nullptr && made == 0;
        QTimer::singleShot(isOnItsWay ? 20 : 1, &loop, next);
        if (isOnItsWay) {
            return;
        }
        if (!std::exchange(hasEntered, true)) {
            log << "enter " + place.name;
            place.enter(m_driver);
        } else if (held != nullptr && (area == nullptr || held != area->window())) {
            const QString deed = useWindow(*held);
            log << "  over it: " + deed;
        } else if (made > 0 && below(4) == 0) {
            const QString deed = useWindow(*area->window());
            log << "  beside it: " + deed;
        } else {
            ++made;
            const QString deed = useWidget(*area);
            log << "  " + deed;
        }
    };
    m_dismissing.stop();
    QTimer::singleShot(1, &loop, next);
    loop.exec();
    tidyUp();
    for (Session* session : std::as_const(m_sessions)) {
        session->transport().setRunning(false);
    }
    return made;
}

QString Monkey::useWindow(QWidget& window) {
    if (auto* dialog = qobject_cast<QFileDialog*>(&window)) {
        return answer(*dialog);
    }
    const int choice = below(40);
    if (&window != &m_driver.window() && choice < (window.isModal() || window.windowType() == Qt::Popup ? 5 : 1)) {
        window.close();
        return "close";
    }
    if (qobject_cast<QMenu*>(&window) != nullptr) {
        drag(window, pointIn(window), {});
        return "choose";
    }
    return choice >= 32 && !window.isModal() ? triggerAction(window) : useWidget(window);
}

/// It is never used at random, since it could rename or delete any file.
QString Monkey::answer(QFileDialog& dialog) {
    const QPointer<QFileDialog> open = &dialog;
    const QString name = QStringList{"a", "a.json", "b.csv", "c.png", "d.svg", "experiments"}[below(6)];
    if (below(3) > 0) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(m_driver.path(name));
        QTest::keyClick(&dialog, Qt::Key_Return);
    }
    if (!open.isNull() && open->isVisible()) {
        open->reject();
    }
    return "file " + name;
}

QString Monkey::triggerAction(const QWidget& window) {
    const QList<QAction*> actions = menuActionsOf(window);
    if (actions.isEmpty()) {
        return "nothing";
    }
    QAction* action = actions[below(actions.size())];
    const QString name = "menu " + action->text();
    qCDebug(monkeyTrace) << name;
    action->trigger();
    return name;
}

QString Monkey::useWidget(QWidget& area) {
    // Large widgets, such as the world and the tables, have more to try.
    QList<QWidget*> widgets;
    for (QWidget* widget : area.findChildren<QWidget*>() + QList{&area}) {
        if (widget->isVisible() && widget->isEnabled() && widget->focusPolicy() != Qt::NoFocus &&
            widget->window() == area.window() && !surfaceOf(*widget).visibleRegion().isEmpty()) {
            widgets << QList<QWidget*>(1 + std::min(widget->width() * widget->height() / 15'000, 8), widget);
        }
    }
    if (widgets.isEmpty()) {
        widgets << &area;
    }
    // By place, since the order of children changes whenever a layout gets round to raising one.
    std::ranges::stable_sort(widgets, {}, [](const QWidget* each) {
        const QPoint corner = each->mapTo(each->window(), QPoint());
        return std::tuple(corner.y(), corner.x(), each->width(), each->height());
    });
    QWidget& widget = *widgets[below(widgets.size())];
    QWidget& surface = surfaceOf(widget);
    const QString name = nameOfWidget(widget);
    const QPoint at = pointIn(surface);
    qCDebug(monkeyTrace) << &area << name;
    widget.setFocus();
    switch (qobject_cast<QAbstractButton*>(&widget) != nullptr ? 0 : below(4)) {
    case 0:
        drag(surface, at, {});
        return "click " + name;
    case 1:
        drag(surface, at, pointIn(surface) - at);
        return "drag " + name;
    case 2:
        turnWheel(surface, at, below(2) == 0 ? -1 : 2);
        return "wheel " + name;
    default:
        return pressKey(widget) + u' ' + name;
    }
}

QString Monkey::pressKey(QWidget& widget) {
    constexpr std::array keys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right, Qt::Key_PageUp,
                              Qt::Key_Delete, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Minus, Qt::Key_Plus,
                              Qt::Key_0,      Qt::Key_3,      Qt::Key_Period, Qt::Key_Space};
    const Qt::Key key = keys.at(static_cast<std::size_t>(below(keys.size())));
    // A digit replaces a number, where adding one could ask for a huge world.
    const QPointer<QWidget> target = &widget;
    if (key == Qt::Key_0 || key == Qt::Key_3) {
        QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    }
    if (!target.isNull()) {
        QTest::keyClick(target, key);
    }
    return "key " + QKeySequence(key).toString();
}

} // namespace lifebench::testing
