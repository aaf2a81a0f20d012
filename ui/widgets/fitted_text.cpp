#include "ui/widgets/fitted_text.h"

#include <QFontInfo>
#include <QPainter>

namespace lifebench {

void drawFitted(QPainter& painter, const QRectF& box, const QFont& font, const QStringList& wordings) {
    constexpr int smallestPixels = 8;
    QFont tried = font;
    for (int pixels = QFontInfo(font).pixelSize(); pixels >= smallestPixels; tried.setPixelSize(--pixels)) {
        const QFontMetricsF metrics(tried);
        for (const QString& text : wordings) {
            if (metrics.horizontalAdvance(text) <= box.width() - 1 && metrics.capHeight() + 2 <= box.height()) {
                painter.setFont(tried);
                painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
                return;
            }
        }
    }
}

} // namespace lifebench
