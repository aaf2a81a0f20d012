#include "ui/window/setup/shortcut_policy.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace lifebench {
namespace {

bool holdsUncommittedText(const QObject& widget) {
    const auto* line = qobject_cast<const QLineEdit*>(&widget);
    line = line != nullptr ? line : widget.findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly);
    return line != nullptr && line->isModified();
}

class ShortcutPolicy : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* target, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || !target->isWidgetType()) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Space) {
            const bool isButton = qobject_cast<QAbstractButton*>(target) != nullptr;
            event->setAccepted(isButton);
            return isButton || qobject_cast<QAbstractSpinBox*>(target) != nullptr;
        }
        // On X11 a line edit would take Ctrl+E for the End key.
        if (key->keyCombination() == (Qt::CTRL | Qt::Key_E)) {
            return true;
        }
        const bool undoes =
            key->modifiers().testFlag(Qt::ControlModifier) && (key->key() == Qt::Key_Z || key->key() == Qt::Key_Y);
        // Swallowing the event unaccepted lets the window's shortcut fire.
        return undoes && !holdsUncommittedText(*target);
    }
};

} // namespace

void installShortcutPolicy(QWidget& window) {
    qApp->installEventFilter(new ShortcutPolicy(&window));
}

} // namespace lifebench
