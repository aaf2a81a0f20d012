#include "ui/window/setup/checked_style.h"

#include <QPainter>
#include <QStyleOption>

namespace lifebench {

void CheckedStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element != PE_PanelButtonTool || !option->state.testFlag(State_On)) {
        return;
    }
    const QColor accent = option->state.testFlag(State_Enabled)
                              ? option->palette.color(QPalette::Active, QPalette::Highlight)
                              : option->palette.color(QPalette::Disabled, QPalette::ButtonText);
    QColor tint = accent;
    tint.setAlphaF(option->palette.color(QPalette::Window).lightness() < 128 ? 0.4F : 0.12F);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(accent);
    painter->setBrush(tint);
    painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter->restore();
}

} // namespace lifebench
