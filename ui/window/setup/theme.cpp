#include "ui/window/setup/theme.h"

#include <QApplication>
#include <QWidget>

namespace lifebench {
namespace {

QPalette paletteOf(QColor window, QColor base, QColor text, QColor accent) {
    QPalette palette(window, window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, Qt::gray);
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, Qt::gray);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accent);
    return palette;
}

} // namespace

QPalette darkPalette() {
    return paletteOf(0x34373c, 0x232529, 0xe8e8e8, 0x3f94d8);
}

void applyTheme(const QString& name) {
    if (name == u"dark") {
        QApplication::setPalette(darkPalette());
    } else if (name == u"light") {
        QApplication::setPalette(paletteOf(0xefefef, Qt::white, 0x141414, 0x2a7ab9));
    } else {
        QApplication::setPalette(QPalette()); // One that sets no colour leaves them all to the desktop.
    }
    // A style sheet holds on to the palette that it found.
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QString sheet = widget->styleSheet(); !sheet.isEmpty()) {
            widget->setStyleSheet({});
            widget->setStyleSheet(sheet);
        }
    }
}

} // namespace lifebench
