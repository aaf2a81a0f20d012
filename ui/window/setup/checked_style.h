#pragma once

#include <QProxyStyle>

namespace lifebench {

/// The desktop's style, with the accent colour on each tool button that is switched on and on the chosen tab. On a
/// dark ground the usual slight shades cannot be seen, and neither can an empty tick box.
class CheckedStyle : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
};

} // namespace lifebench
