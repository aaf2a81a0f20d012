#include "tests/ui/monkey.h"

#include "core/support/packed.h"
#include "ui/models/model_uis.h"
#include "ui/widgets/dice.h"
#include "ui/widgets/task_bar.h"
#include "ui/widgets/throttle.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>

#include <array>
#include <future>

namespace lifebench::testing {
namespace {

QString nameOfWidget(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return QStringList{widget.metaObject()->className(), widget.accessibleName(),
                       button != nullptr ? button->text() : QString()}
        .join(u' ');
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
            const bool inReach = owner->isVisible() || qobject_cast<const QMenuBar*>(owner) != nullptr;
            if (inReach && action->isEnabled() && action->isVisible() && !action->isSeparator() &&
                action->menu() == nullptr && !quits) {
                actions << action;
            }
        }
    }
    return actions;
}

} // namespace

Monkey::Monkey(Driver& driver, quint32 seed) : m_driver(driver), m_random(seed) {
    QObject::connect(&m_dismissing, &QTimer::timeout, &m_dismissing, [this] { dismissDialog(); });
    m_dismissing.start(1);
    dice().seed(seed);
    QApplication::clipboard()->clear();
    QApplication::setKeyboardInputInterval(std::numeric_limits<int>::max());
    for (const ModelUi& ui : allModelUis()) {
        m_sessions << &driver.window().workspaceOf(*ui.model).session();
        m_sessions.back()->setRunning(false);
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
    m_driver.session().setRunning(below(2) == 0);
    const QString deed = doSomething();
    QCoreApplication::processEvents();
    tidyUp();
    for (Session* session : std::as_const(m_sessions)) {
        if (session->isRunning()) {
            session->setRunning(false);
        }
    }
    release.set_value();
    settle();
    m_driver.session().step(1 + below(2));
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
               std::all_of(m_sessions.begin(), m_sessions.end(),
                           [](const Session* session) { return !session->isBusy() && session->isUpToDate(); });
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
        return triggerAction();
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
    return useWidget();
}

QString Monkey::triggerAction() {
    const QList<QAction*> actions = menuActionsOf(m_driver.window());
    QAction* action = actions[below(actions.size())];
    const QString name = "menu " + action->text();
    action->trigger();
    return name;
}

QString Monkey::useWidget() {
    // Large widgets, such as the world and the tables, have more to try.
    QList<QWidget*> widgets;
    for (QWidget* widget : m_driver.window().findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->isEnabled() && widget->focusPolicy() != Qt::NoFocus &&
            widget->window() == &m_driver.window() && !widget->visibleRegion().isEmpty()) {
            widgets << QList<QWidget*>(1 + std::min(widget->width() * widget->height() / 15'000, 8), widget);
        }
    }
    // By place, since the order of children changes whenever a layout gets round to raising one.
    std::ranges::stable_sort(widgets, {}, [](const QWidget* each) {
        const QPoint corner = each->mapTo(each->window(), QPoint());
        return std::tuple(corner.y(), corner.x(), each->width(), each->height());
    });
    QWidget& widget = *widgets[below(widgets.size())];
    const auto* area = qobject_cast<QAbstractScrollArea*>(&widget);
    QWidget& surface = area != nullptr ? *area->viewport() : widget;
    const QString name = nameOfWidget(widget);
    const QPoint at = pointIn(surface);
    widget.setFocus();
    switch (qobject_cast<QAbstractButton*>(&widget) != nullptr ? 0 : below(4)) {
    case 0:
        QTest::mouseClick(&surface, Qt::LeftButton, {}, at);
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
