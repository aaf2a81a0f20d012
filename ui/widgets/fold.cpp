#include "ui/widgets/fold.h"

#include "ui/widgets/messages.h"

namespace lifebench {

Fold::Fold(const QString& text, const QString& help) {
    setText(text);
    describe(this, text, help);
    setCheckable(true);
    setAutoRaise(true);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({10, 10});
    setArrowType(Qt::RightArrow);
    connect(this, &QToolButton::toggled, this,
            [this](bool open) { setArrowType(open ? Qt::DownArrow : Qt::RightArrow); });
}

void Fold::add(QWidget* widget) {
    if (!isChecked()) {
        widget->hide();
    }
    connect(this, &QToolButton::toggled, widget, &QWidget::setVisible);
}

void Fold::setPinned(bool pinned) {
    setChecked(pinned);
    setVisible(!pinned);
}

} // namespace lifebench
