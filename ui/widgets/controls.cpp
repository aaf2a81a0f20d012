#include "ui/widgets/controls.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QLabel>
#include <QToolButton>

namespace lifebench {

QToolButton* textButton(const QString& text, const QString& help) {
    auto* button = new QToolButton;
    button->setText(text);
    describe(button, text, help);
    return button;
}

QToolButton* removeButton(const QString& help) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon("close"));
    button->setAutoRaise(true);
    describe(button, help, help);
    return button;
}

QLabel* problemLabel(QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setObjectName("problem");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setStyleSheet("background: #fde7e1; color: #8a1f00; padding: 3px");
    label->hide();
    return label;
}

} // namespace lifebench
