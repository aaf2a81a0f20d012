#include "ui/widgets/controls.h"

#include "core/parameters/parameter_table.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QLabel>
#include <QPushButton>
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

QPushButton* pushButton(const QString& text, const QString& help, const QObject* owner,
                        const std::function<void()>& work) {
    auto* button = new QPushButton(text);
    describe(button, text, help);
    QObject::connect(button, &QPushButton::clicked, owner, work);
    return button;
}

QLabel* headingLabel(const QString& text) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setContentsMargins(0, 4, 0, 0);
    return label;
}

QString labelWithUnit(const Label& label, const Label& unit) {
    return unit.text().isEmpty()
               ? label.text()
               : QCoreApplication::translate("lifebench::ParameterForm", "%1 (%2)").arg(label.text(), unit.text());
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
