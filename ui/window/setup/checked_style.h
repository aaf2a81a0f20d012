#pragma once

#include <QProxyStyle>

namespace lifebench {

/// The desktop's style, with a tint and an outline on each tool button that is switched on. On a dark ground the
/// usual slight shade cannot be seen.
class CheckedStyle : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

} // namespace lifebench
