#include "ui/window/setup/checked_style.h"

#include <QPainter>
#include <QStyleOption>

namespace lifebench {
namespace {

bool isOnDark(const QStyleOption& option) {
    return option.palette.color(QPalette::Window).lightness() < 128;
}

QColor accentOf(const QStyleOption& option) {
    return option.state.testFlag(QStyle::State_Enabled)
               ? option.palette.color(QPalette::Active, QPalette::Highlight)
               : option.palette.color(QPalette::Disabled, QPalette::ButtonText);
}

void outline(QPainter& painter, const QRectF& box, const QColor& color, float fillOpacity) {
    QColor fill = color;
    fill.setAlphaF(fillOpacity);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(color);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.restore();
}

} // namespace

void CheckedStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_PanelButtonTool && option->state.testFlag(State_On)) {
        outline(*painter, option->rect, accentOf(*option), isOnDark(*option) ? 0.4F : 0.12F);
    } else if (element == PE_IndicatorCheckBox && isOnDark(*option) && option->state.testFlag(State_Enabled)) {
        outline(*painter, option->rect, Qt::gray, 0);
    }
}

void CheckedStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const {
    QProxyStyle::drawControl(element, option, painter, widget);
    if (element == CE_TabBarTabShape && option->state.testFlag(State_Selected) && isOnDark(*option)) {
        outline(*painter, option->rect.adjusted(1, 1, -1, -1), accentOf(*option), 0.25F);
    }
}

} // namespace lifebench
